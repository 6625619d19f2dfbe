//! Reads a file that arrives in pieces, with no thread to wait for the next.
//!
//! The reader's steps are `async`, so it can stop in the middle of a game and go on from there.

use std::io::{self, Cursor, ErrorKind, Read};
use std::pin::Pin;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::task::{Context, Poll, Waker};

use super::decode::Decoder;
use super::{AssumedEncoding, PgnError, PgnGame, Reader};

type Item = Result<PgnGame, PgnError>;
type Reading = Pin<Box<dyn Future<Output = (Box<Reader<Pieces>>, Option<Item>)> + Send>>;

/// A [`Reader`] that is handed its bytes. As an iterator it gives the games that have come whole so far.
///
/// ```
/// use chatur_rules::pgn::PushReader;
///
/// let mut games = PushReader::new(None, None).ok_or("no such encoding")?;
/// games.push(b"1. e4 e".to_vec());
/// assert!(games.next().is_none());
///
/// games.push(b"5 *".to_vec());
/// games.end();
/// assert!(games.next().ok_or("no game")??.to_pgn().ends_with("1. e4 e5 *\n\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct PushReader {
    sender: Option<Sender<Vec<u8>>>,
    reading: Reading,
    assumed: Vec<AssumedEncoding>,
}

/// An empty piece ends the file. Without one, a sender that has gone has cut it off.
struct Pieces {
    receiver: Receiver<Vec<u8>>,
    current: Cursor<Vec<u8>>,
}

impl Read for Pieces {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.current.position() == self.current.get_ref().len() as u64 {
            self.current = Cursor::new(self.receiver.try_recv().map_err(|error| match error {
                TryRecvError::Empty => ErrorKind::WouldBlock,
                TryRecvError::Disconnected => ErrorKind::ConnectionAborted,
            })?);
        }
        self.current.read(buffer)
    }
}

fn read_next(mut reader: Box<Reader<Pieces>>) -> Reading {
    Box::pin(async {
        let item = reader.next_game().await;
        (reader, item)
    })
}

impl PushReader {
    /// As with [`Reader::in_language`] and [`Reader::assuming`]. `None` if the encoding is not known.
    pub fn new(language: Option<&str>, encoding: Option<&str>) -> Option<PushReader> {
        let (sender, receiver) = mpsc::channel();
        let mut decoder = Decoder::new(Pieces { receiver, current: Cursor::default() }, None);
        decoder.waits = true;
        let reader = Reader::with_decoder(decoder);
        let reader = match (encoding, language) {
            (Some(label), _) => reader.assuming(label)?,
            (None, Some(language)) => reader.in_language(language),
            (None, None) => reader,
        };
        Some(PushReader { sender: Some(sender), reading: read_next(Box::new(reader)), assumed: Vec::new() })
    }

    pub fn push(&mut self, bytes: Vec<u8>) {
        if !bytes.is_empty() {
            self.send(bytes);
        }
    }

    /// The file is whole.
    pub fn end(&mut self) {
        self.send(Vec::new());
    }

    /// The rest will not come. A game that was cut short gives way to [`PgnError::Read`].
    pub fn cut_off(&mut self) {
        self.sender = None;
    }

    /// The encodings that had to be assumed, up to the last item.
    pub fn assumed_encodings(&self) -> &[AssumedEncoding] {
        &self.assumed
    }

    fn send(&self, piece: Vec<u8>) {
        if let Some(sender) = &self.sender {
            // The receiver is in `reading`, and so lasts as long as this does.
            let _ = sender.send(piece);
        }
    }
}

impl Iterator for PushReader {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        let Poll::Ready((reader, item)) = self.reading.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        else {
            return None;
        };
        if self.assumed != reader.assumed_encodings() {
            self.assumed = reader.assumed_encodings().to_vec();
        }
        self.reading = read_next(reader);
        item
    }
}
