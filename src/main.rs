//! Starts the page in a browser, and the command anywhere else.

fn main() -> std::process::ExitCode {
    rollcall::run()
}
