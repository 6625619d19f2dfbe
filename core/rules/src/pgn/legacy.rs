//! Text that is not UTF-8 does not say what it is. This tells Latin-1 from Thai Windows-874.

use encoding_rs::{WINDOWS_874, WINDOWS_1252};

/// Both code pages have their letters from here up. Below are the no-break space and punctuation.
const FIRST_LETTER: u8 = 0xa1;

/// Decodes line by line, as files are often several files joined.
#[derive(Default)]
pub(super) struct Guesser {
    /// What the latest clear evidence said, for the lines that have none of their own.
    thai: bool,
}

impl Guesser {
    pub(super) fn decode(&mut self, block: &[u8], text: &mut String) {
        let lines = || block.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
        let not_utf8 = lines().filter(|line| str::from_utf8(line).is_err());
        self.weigh(not_utf8.map(thai_evidence).sum());
        for line in lines() {
            match str::from_utf8(line) {
                Ok(valid) if !(self.thai && is_thai_by_accident_utf8(line)) => text.push_str(valid),
                Err(_) if is_damaged_utf8(line) => text.push_str(&String::from_utf8_lossy(line)),
                _ => {
                    self.weigh(thai_evidence(line));
                    let encoding = if self.thai { WINDOWS_874 } else { WINDOWS_1252 };
                    text.push_str(&encoding.decode_without_bom_handling(line).0);
                }
            }
        }
    }

    fn weigh(&mut self, evidence: i64) {
        if evidence != 0 {
            self.thai = evidence > 0;
        }
    }
}

/// Thai words are runs of high bytes, while an accented letter stands among ASCII ones.
fn thai_evidence(line: &[u8]) -> i64 {
    // In a Thai move an x is a capture, not part of a word.
    let is_latin = |byte: Option<&u8>| byte.is_some_and(|&byte| byte.is_ascii_alphabetic() && byte != b'x');
    let mut evidence = 0;
    let mut start = 0_usize;
    for run in line.chunk_by(|a, b| (*a >= FIRST_LETTER) == (*b >= FIRST_LETTER)) {
        let end = start + run.len();
        let in_word = is_latin(line[..start].last()) || is_latin(line.get(end));
        evidence += match run {
            [..FIRST_LETTER, ..] => 0,
            _ if run.iter().any(|byte| matches!(byte, 0xdb..=0xde | 0xfc..)) => -2,
            // ½-½
            [0xbd] if line[end..].starts_with(b"-\xbd") => -2,
            [_] | [_, _] if in_word => -2,
            [_] => 0,
            _ => run.len() as i64,
        };
        start = end;
    }
    evidence
}

/// A short Thai word can happen to be valid UTF-8, of some letter that no Thai file would hold.
fn is_thai_by_accident_utf8(line: &[u8]) -> bool {
    let is_two_byte_form = |byte: &u8| byte.is_ascii() || (FIRST_LETTER..0xe0).contains(byte);
    line.iter().all(is_two_byte_form) && thai_evidence(line) > 0
}

/// UTF-8 in which a program has cut a letter in two, as happens to long names.
fn is_damaged_utf8(line: &[u8]) -> bool {
    let letters = line.utf8_chunks().flat_map(|chunk| chunk.valid().chars()).filter(|c| !c.is_ascii());
    let faults = line.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty());
    letters.count() > 3 * faults.count()
}
