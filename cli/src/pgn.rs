//! `chatur pgn`: checks every game in a file and prints it as clean PGN.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, bail};
use chatur_rules::excerpt;
use chatur_rules::pgn::{AssumedEncoding, Reader};

use crate::input;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The PGN file, or - for standard input
    file: PathBuf,
    /// The file's encoding, such as windows-1251. Any but UTF-8 and UTF-16 is otherwise guessed
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let source = input::open(&args.file)?;
    let mut reader = match &args.encoding {
        None => Reader::new(source),
        Some(label) => Reader::with_encoding(source, label)
            .with_context(|| format!("\"{}\" is not the name of an encoding", excerpt(label)))?,
    };
    let name =
        if args.file.as_os_str() == "-" { "standard input".into() } else { args.file.to_string_lossy() };
    let mut output = BufWriter::with_capacity(64 << 10, io::stdout().lock());
    // Each error is printed when the next one comes, as the last is the command's own refusal.
    let mut last_error = None;
    for game in &mut reader {
        match game {
            Ok(game) => output.write_all(game.to_pgn().as_bytes())?,
            Err(error) => {
                if let Some(earlier) = last_error.replace(error) {
                    // The good games are still wanted when nobody reads the errors.
                    let _ = writeln!(io::stderr(), "chatur: {name}: {earlier}");
                }
            }
        }
    }
    output.flush()?;
    for AssumedEncoding { name: encoding, sample, .. } in reader.assumed_encodings() {
        let advice = "if that is wrong, name the encoding with --encoding";
        let _ =
            writeln!(io::stderr(), "chatur: {name}: assumed {encoding}, which gives \"{sample}\"; {advice}");
    }
    match last_error {
        Some(error) => bail!("{name}: {error}"),
        None => Ok(()),
    }
}
