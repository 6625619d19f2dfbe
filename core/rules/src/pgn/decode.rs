//! Turns bytes in any supported encoding into text with plain spaces and `\n` line ends.

use std::future::poll_fn;
use std::io::{self, ErrorKind, Read};
use std::pin::pin;
use std::task::{Context, Poll, Waker};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::PgnError;
use super::charset::{Charset, game_length};
use crate::Term;

const BLOCK: usize = 64 << 10;
/// Enough of the start to recognise UTF-16 and other kinds of file.
const SIGNATURE: usize = 20;
pub(super) const UTF_8_MARK: &[u8] = b"\xef\xbb\xbf";

/// What people pick by mistake for the PGN inside it.
const OTHER_FILES: [(&[u8], &str); 10] = [
    (b"{\"type\":\"chatur-", PgnError::BACKUP),
    (b"PK\x03\x04", Term::FileZip.english()),
    (b"\x1f\x8b", Term::FileGzip.english()),
    (b"\x28\xb5\x2f\xfd", Term::FileZstandard.english()),
    (b"BZh9", Term::FileBzip2.english()),
    (b"7z\xbc\xaf", Term::FileSevenZip.english()),
    (b"%PDF-", Term::FilePdf.english()),
    (b"{\\rtf", Term::FileRichText.english()),
    (b"\xff\xfe\0\0", "UTF-32"),
    (b"\0\0\xfe\xff", "UTF-32"),
];

enum Mode {
    Unknown,
    Known(encoding_rs::Decoder),
    /// UTF-8, or some encoding that agrees with ASCII.
    Bytes,
}

pub(super) struct Decoder<R> {
    source: R,
    /// Whether a source that would block is waited for. Otherwise that is a failure.
    pub waits: bool,
    mode: Mode,
    pub charset: Charset,
    block: Box<[u8]>,
    /// How much of the block holds bytes that wait to be decoded.
    filled: usize,
    after_carriage_return: bool,
    ended: bool,
    failure: Option<io::Error>,
}

impl<R: Read> Decoder<R> {
    pub(super) fn new(source: R, encoding: Option<&'static Encoding>) -> Self {
        let mode = encoding.map_or(Mode::Unknown, |encoding| Mode::Known(encoding.new_decoder()));
        let block = vec![0; BLOCK].into();
        Decoder {
            source,
            waits: false,
            mode,
            charset: Charset::new(),
            block,
            filled: 0,
            after_carriage_return: false,
            ended: false,
            failure: None,
        }
    }

    /// Appends some more text, perhaps none. False once the input has ended.
    pub(super) async fn read_into(&mut self, text: &mut String) -> Result<bool, PgnError> {
        if self.ended {
            return self.failure.take().map_or(Ok(false), |error| Err(PgnError::Read(error)));
        }
        let decoded = self.read_block().await.inspect_err(|_| self.ended = true)?;
        self.normalise(&decoded, text);
        Ok(true)
    }

    async fn read_block(&mut self) -> Result<String, PgnError> {
        let read = poll_fn(|_| match self.source.read(&mut self.block[self.filled..]) {
            Err(error) if self.waits && error.kind() == ErrorKind::WouldBlock => Poll::Pending,
            read => Poll::Ready(read),
        });
        match read.await {
            Ok(count) => (self.filled, self.ended) = (self.filled + count, count == 0),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            // What has come so far is still decoded, and the failure follows it.
            Err(error) => (self.failure, self.ended) = (Some(error), true),
        }
        let bytes = &self.block[..self.filled];
        if matches!(self.mode, Mode::Unknown) && (bytes.len() >= SIGNATURE || self.ended) {
            self.mode = recognise(bytes)?;
        }
        let mut decoded = String::new();
        let used = match &mut self.mode {
            Mode::Unknown => 0,
            Mode::Known(decoder) => {
                decoded.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(BLOCK));
                decoder.decode_to_string(bytes, &mut decoded, self.ended).1
            }
            Mode::Bytes => {
                let mut rest = bytes;
                while let Some(length) = game_length(rest).or_else(|| last_part(rest, self.ended)) {
                    self.charset.decode(&rest[..length], &mut decoded);
                    rest = &rest[length..];
                }
                bytes.len() - rest.len()
            }
        };
        self.block.copy_within(used..self.filled, 0);
        self.filled -= used;
        Ok(decoded)
    }

    fn normalise(&mut self, mut rest: &str, text: &mut String) {
        while !rest.is_empty() {
            if std::mem::take(&mut self.after_carriage_return) {
                rest = rest.strip_prefix('\n').unwrap_or(rest);
            }
            let plain = rest.bytes().take_while(|byte| matches!(byte, b' '..=b'~' | b'\n')).count();
            text.push_str(&rest[..plain]);
            let mut chars = rest[plain..].chars();
            match chars.next() {
                // Joined files have byte-order marks in the middle, and web pages add direction marks.
                None | Some('\u{feff}' | '\u{200e}' | '\u{200f}' | '\u{2060}') => {}
                Some('\r') => {
                    self.after_carriage_return = true;
                    text.push('\n');
                }
                Some('\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}') => text.push('\n'),
                Some(c) => text.push(if c.is_whitespace() || c.is_control() { ' ' } else { c }),
            }
            rest = chars.as_str();
        }
    }
}

/// The result of work on a decoder that never `waits`.
pub(super) fn at_once<T>(work: impl Future<Output = T>) -> T {
    match pin!(work).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => result,
        Poll::Pending => unreachable!("only a PushReader's decoder waits"),
    }
}

fn recognise(start: &[u8]) -> Result<Mode, PgnError> {
    let unmarked = start.strip_prefix(UTF_8_MARK).unwrap_or(start);
    if let Some((_, kind)) = OTHER_FILES.iter().find(|(signature, _)| unmarked.starts_with(signature)) {
        return Err(PgnError::NotText(kind));
    }
    if let Some((encoding, _)) = Encoding::for_bom(start).filter(|&(encoding, _)| encoding != UTF_8) {
        return Ok(Mode::Known(encoding.new_decoder()));
    }
    // In UTF-16 every other byte of Latin or Thai text is a control code, which text itself never holds.
    let is_high_half = |byte: &&u8| matches!(byte, 0x00 | 0x0e);
    let start = &start[..start.len().min(SIGNATURE)];
    let halves = |first| start.iter().skip(first).step_by(2).filter(is_high_half).count();
    match (halves(0), halves(1)) {
        (0, 0) => Ok(Mode::Bytes),
        (even, odd) if odd > start.len() / 4 && even <= 1 => Ok(Mode::Known(UTF_16LE.new_decoder())),
        (even, odd) if even > start.len() / 4 && odd <= 1 => Ok(Mode::Known(UTF_16BE.new_decoder())),
        _ => Err(PgnError::NotText(Term::FileBinary.english())),
    }
}

/// How much to decode of a game whose end is not in sight: all at the end, and whole letters of a full block.
fn last_part(bytes: &[u8], has_ended: bool) -> Option<usize> {
    if has_ended || bytes.len() < BLOCK {
        return Some(bytes.len()).filter(|&length| has_ended && length > 0);
    }
    let starts_letter = |byte: &u8| byte & 0xc0 != 0x80;
    let cut = bytes.iter().rposition(u8::is_ascii).or_else(|| bytes.iter().rposition(starts_letter));
    cut.filter(|&cut| cut > 0).or(Some(bytes.len()))
}
