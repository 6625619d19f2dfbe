use std::io::{self, Read};

use chatur_rules::pgn::Reader;
use encoding_rs::{WINDOWS_874, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

use crate::{games, outline};

const LATIN: &str = "[White \"Müller, José\"]\n[Site \"São João\"]\n\n1.\u{a0}e4 {À côté} e5 ½-½\n";
const THAI: &str =
    "[White \"สมชาย\"]\n[Black \"สน\"]\n[Variant \"Makruk\"]\n\n1. บ-จ๔ {เปิดเกม} บ-ง๕ 2. บจxง๕ *\n";

/// Hands over one byte at a time, as a slow pipe may.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn every_encoding_and_line_end_gives_the_same_game() {
    assert_eq!(outline(LATIN), ["1. e4 {À côté} 1... e5 1/2-1/2"]);
    assert_eq!(outline(THAI), ["1. e4 {เปิดเกม} 1... d5 2. exd5 *"]);
    for (original, code_page) in [(LATIN, WINDOWS_1252), (THAI, WINDOWS_874)] {
        for line_end in ["\n", "\r\n", "\r", "\r\r\n"] {
            let text = original.replace('\n', line_end);
            let marked = format!("\u{feff}{text}");
            for bytes in [
                marked.clone().into_bytes(),
                utf16(&marked, u16::to_le_bytes),
                utf16(&marked, u16::to_be_bytes),
                utf16(&text, u16::to_le_bytes),
                utf16(&text, u16::to_be_bytes),
                code_page.encode(&text).0.into_owned(),
            ] {
                assert_eq!(games(&bytes), games(original), "{bytes:?}");
                let trickled: Vec<_> = Reader::new(Trickle(&bytes)).map(Result::unwrap).collect();
                assert_eq!(trickled, games(original), "{bytes:?}");
            }
        }
    }
}

#[test]
fn joined_files_keep_their_own_encodings() {
    let (latin, thai) = (WINDOWS_1252.encode(LATIN).0, WINDOWS_874.encode(THAI).0);
    let marked = format!("\u{feff}{THAI}{LATIN}");
    let joined = [&latin[..], &thai, marked.as_bytes(), &latin].concat();
    assert_eq!(games(joined), games([LATIN, THAI, THAI, LATIN, LATIN].concat()));
}

#[test]
fn a_file_on_one_long_line_loses_no_letter() {
    let read = games("[White \"สมชาย\"] 1. e4 {เปิดเกม} * ".repeat(5000));
    assert_eq!(read.len(), 5000);
    assert!(read.iter().all(|game| game == &read[0] && game.tag("White") == Some("สมชาย")));
}

#[test]
fn another_encoding_can_be_named() {
    let bytes = WINDOWS_1251.encode("[White \"Таль\"] 1. e4 *").0;
    let game = Reader::with_encoding(&bytes[..], "windows-1251").unwrap().next().unwrap().unwrap();
    assert_eq!(game.tag("White"), Some("Таль"));
    assert!(Reader::with_encoding(&bytes[..], "klingon").is_none());
}

#[test]
fn other_kinds_of_file_are_named() {
    assert_eq!(outline(b"\x1f\x8b\x08\0"), ["this is a gzip archive, not PGN text"]);
    let endless_zeros = Reader::new(io::repeat(0)).next().unwrap().unwrap_err();
    assert_eq!(endless_zeros.to_string(), "this is binary data, not PGN text");
    assert_eq!(outline(""), ["no game was found"]);
    assert_eq!(outline("A shopping list\nmilk\n"), ["no game was found"]);
}

fn white_of(reader: Reader<&[u8]>) -> Vec<String> {
    reader.map(|game| game.unwrap().tag("White").unwrap().to_owned()).collect()
}

fn file_of(names: &[&str]) -> String {
    names.iter().map(|name| format!("[White \"{name}\"]\n\n1. e4 *\n\n")).collect()
}

#[test]
fn a_western_collection_keeps_every_accent() {
    let names = ["Hübner", "Nîmes", "Genève", "Weiß", "Ståhlberg", "Ibáñez", "Réti"];
    assert_eq!(white_of(Reader::new(&WINDOWS_1252.encode(&file_of(&names)).0)), names);
}

#[test]
fn moves_alone_are_read_in_either_old_encoding() {
    assert_eq!(outline(WINDOWS_874.encode("1. บ-จ๔ บ-ง๕ *").0), ["1. e4 d5 *"]);
    assert_eq!(outline(WINDOWS_1252.encode("1. e4 ± e5 ½-½").0), ["1. e4 $16 e5 1/2-1/2"]);
}

#[test]
fn the_players_language_settles_a_short_name_and_hides_no_thai() {
    let croatian = WINDOWS_1250.encode(&file_of(&["Gligorić"])).0.into_owned();
    assert_eq!(white_of(Reader::new(&croatian[..]).in_language("hr")), ["Gligorić"]);
    for language in ["en", "es", "fil", "hi", "hr", "th"] {
        let thai = WINDOWS_874.encode(THAI).0;
        let read: Vec<_> = Reader::new(&thai[..]).in_language(language).map(Result::unwrap).collect();
        assert_eq!(read, games(THAI), "{language}");
    }
}

#[test]
fn an_assumed_encoding_is_named_and_a_chosen_one_spares_utf8() {
    let joined = [file_of(&["Müller"]).as_bytes(), &WINDOWS_1251.encode(&file_of(&["Таль"])).0].concat();
    let mut reader = Reader::new(&joined[..]).assuming("windows-1251").unwrap();
    let names: Vec<_> = reader.by_ref().map(|game| game.unwrap().tag("White").unwrap().to_owned()).collect();
    assert_eq!(names, ["Müller", "Таль"]);
    let [assumed] = reader.assumed_encodings() else { panic!("one encoding was assumed") };
    assert_eq!((assumed.name, assumed.sample.as_str()), ("windows-1251", "Таль"));
}
