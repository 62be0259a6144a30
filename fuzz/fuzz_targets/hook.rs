/// A dependency may panic on a damaged file, which the library turns into an error. Only our own panics are faults.
pub fn abort_on_our_panics() {
    let abort = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if !panic.location().is_some_and(|place| place.file().contains("registry")) {
            abort(panic);
        }
    }));
}
