// The module's boundary. web/src/core/instance.ts is the other side.
#if defined(__wasm__)

#include "wasm/host.hpp"

using tafl::wasm::Host;

extern "C" {

[[clang::import_module("tafl"), clang::import_name("report")]] void tafl_report(const char* json,
                                                                                std::size_t size);

/// The host lives as long as the worker.
[[clang::export_name("tafl_open")]] Host* tafl_open() {
  return new Host(tafl_report);
}

/// Only tafl.wasm exports this. Without it the linker leaves the engine out, which makes
/// referee.wasm.
Host* tafl_open_engine() {
  return new Host(tafl_report, tafl::wasm::engine_methods());
}

[[clang::export_name("tafl_input")]] char* tafl_input(Host* host, std::size_t size) {
  return host->input(size);
}

/// Returns the size of the answer.
[[clang::export_name("tafl_call")]] std::size_t tafl_call(Host* host) {
  host->call();
  return host->output().size();
}

[[clang::export_name("tafl_output")]] const char* tafl_output(const Host* host) {
  return host->output().data();
}
}

#endif
