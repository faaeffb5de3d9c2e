use leptos::prelude::*;

use crate::export::qr::QrCode;

#[component]
pub fn QrCodeView(code: QrCode) -> impl IntoView {
    let QrCode { size, path } = code;
    view! {
        <svg class="qr" role="img" aria-label="QR code of the link" viewBox=format!("0 0 {size} {size}")>
            <path d=path />
        </svg>
    }
}
