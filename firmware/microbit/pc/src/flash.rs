//! Reads a program's size from its ELF file.

use std::path::Path;

use anyhow::{Context, Result};
use object::{File, Object, ObjectSegment, ObjectSymbol};

pub struct Flash {
    /// All that is written to the chip: vectors, code, constants and the first values of statics.
    pub bytes: u64,
    /// The size and name of each function and named constant.
    pub symbols: Vec<(u64, String)>,
}

pub fn measure(path: &Path) -> Result<Flash> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let elf = File::parse(&*bytes)?;
    let symbols = elf.symbols().filter_map(|symbol| {
        let name = rustc_demangle::demangle(symbol.name().ok()?);
        Some((symbol.size(), format!("{name:#}")))
    });
    Ok(Flash {
        bytes: elf.segments().map(|segment| segment.file_range().1).sum(),
        symbols: symbols.filter(|&(size, _)| size > 0).collect(),
    })
}
