//! A run's results, one line each, so that the run can be broken off and resumed.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, ensure};

pub struct Journal {
    file: Option<File>,
    /// Every result so far, those of earlier runs first.
    pub lines: Vec<String>,
}

impl Journal {
    /// Opens or creates the file, if any. It is refused if it was written under other `settings`.
    pub fn open(path: Option<&Path>, settings: &str) -> anyhow::Result<Journal> {
        let Some(path) = path else {
            return Ok(Journal { file: None, lines: Vec::new() });
        };
        let opened = File::options().read(true).append(true).create(true).open(path);
        let (mut file, mut text) =
            (opened.with_context(|| format!("cannot open {}", path.display()))?, String::new());
        file.read_to_string(&mut text).with_context(|| format!("cannot read {}", path.display()))?;
        if text.is_empty() {
            text = format!("{settings}\n");
            file.write_all(text.as_bytes())?;
        }
        ensure!(
            text.starts_with(&format!("{settings}\n")),
            "{} is from a run with other settings",
            path.display()
        );
        // A line that was cut short is played again.
        text.truncate(text.rfind('\n').map_or(0, |end| end + 1));
        file.set_len(text.len() as u64)?;
        Ok(Journal { file: Some(file), lines: text.lines().skip(1).map(str::to_owned).collect() })
    }

    pub fn add(&mut self, line: String) -> anyhow::Result<()> {
        if let Some(file) = &mut self.file {
            file.write_all(format!("{line}\n").as_bytes())?;
        }
        self.lines.push(line);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn resumes_after_whole_lines_and_only_under_the_same_settings() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("run.log");
        std::fs::write(&path, "settings\none\ntw").unwrap();
        assert!(Journal::open(Some(&path), "others").is_err());
        Journal::open(Some(&path), "settings").unwrap().add("two".to_owned()).unwrap();
        assert_eq!(Journal::open(Some(&path), "settings").unwrap().lines, ["one", "two"]);
    }
}
