//! What surrounds a sheet: the header, the bar, notices, options and sharing.

mod bar;
mod chips;
mod exports;
mod header;
mod modal;
mod notices;
mod options;
mod print_button;
mod qr_code;
mod setting;
mod share;

pub use {
    bar::Bar, chips::Chips, header::Header, modal::Modal, notices::Notices, options::Options,
    print_button::PrintButton, qr_code::QrCodeView,
};

/// The ids of the elements that take the focus when the control that had it is gone.
pub const ROLL_ID: &str = "roll";
pub const OFFER_ID: &str = "offer";
pub const TITLE_ID: &str = "title";
