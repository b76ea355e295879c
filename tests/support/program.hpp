#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tafl::test {

/// A new, empty folder, removed with all that is in it.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] std::string path(const std::string& name) const { return path_ + "/" + name; }

  /// Writes a file in the folder, and returns its path.
  std::string write(const std::string& name, std::string_view bytes) const;

 private:
  std::string path_;
};

/// The bytes of a file. Throws if it cannot be read.
std::string file_text(const std::string& path);

std::vector<std::string> lines_of(const std::string& text);

struct ProgramRun {
  int status;  // 128 and the signal's number, if one ended the program.
  std::string out;
  std::string err;
};

/// Runs the built program to its end. Its home is an empty folder, so it finds none of the user's
/// files, unless `environment` ("NAME=value") says otherwise. It is ended after two minutes.
ProgramRun run_tafl(const std::vector<std::string>& arguments, std::string_view input = "",
                    const std::vector<std::string>& environment = {});

/// The same for a script, in which `$0` is the program and `$1` the first argument.
ProgramRun run_shell(const std::string& script, const std::vector<std::string>& arguments);

}  // namespace tafl::test
