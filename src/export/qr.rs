//! A link as a QR code.

use qrcodegen::{QrCodeEcc, QrSegment};

/// The light border that scanners need, in modules.
const MARGIN: i32 = 4;

pub(crate) struct QrCode {
    /// The side in modules, with the margin.
    pub size: i32,
    /// The dark modules, as an SVG path.
    pub path: String,
}

impl QrCode {
    /// `None` if the link is too long for one.
    pub fn of(link: &str) -> Option<Self> {
        // Capitals and digits pack tighter than other text, and a link's code has nothing else.
        let start = link.trim_end_matches(|c: char| c.is_ascii_uppercase() || c.is_ascii_digit());
        let segments = [
            QrSegment::make_bytes(start.as_bytes()),
            QrSegment::make_alphanumeric(&link[start.len()..]),
        ];
        let code = qrcodegen::QrCode::encode_segments(&segments, QrCodeEcc::Low).ok()?;
        let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        let dark = modules.filter(|&(x, y)| code.get_module(x, y));
        let path = dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + MARGIN, y + MARGIN)).collect();
        Some(Self { size: code.size() + 2 * MARGIN, path })
    }
}
