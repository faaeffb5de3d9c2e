#![no_main]

use std::{env, sync::LazyLock};

static PARSER: LazyLock<String> = LazyLock::new(|| env::var("PARSER").unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| rollcall::fuzz(&PARSER, bytes));
