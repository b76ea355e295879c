#include "cli/training_files.hpp"

#include "cli/command.hpp"
#include "cli/files.hpp"

namespace tafl::cli {

std::size_t read_training_file(const std::string& path,
                               const std::function<Result<void>(const TrainingGame&)>& visit) {
  constexpr std::size_t kLargestTrainingFile = std::size_t{4} << 30;
  const auto length = read_training_games(read_file(path, kLargestTrainingFile), visit);
  if (!length) throw Failure(path + ": " + length.error().message);
  return *length;
}

}  // namespace tafl::cli
