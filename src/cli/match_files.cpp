#include "cli/match_files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "cli/command.hpp"
#include "cli/files.hpp"
#include "engine/protocols/words.hpp"
#include "lab/match/game_records.hpp"
#include "notation/records/writer.hpp"

namespace tafl::cli {

GrowingFile::GrowingFile(std::string path) : path_(std::move(path)) {
  constexpr mode_t kAnyoneMayUse = 0666;
  if (path_ == "-") throw Failure("the games need a file to be added to, not '-'");
  file_ = Descriptor(open(path_.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, kAnyoneMayUse));
  struct stat facts{};
  if (file_.number() < 0 || fstat(file_.number(), &facts) != 0) fail_to("open");
  if (!S_ISREG(facts.st_mode)) throw Failure(path_ + " is not an ordinary file");
  if (flock(file_.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw Failure(path_ + " is in use by another run");
  }
}

void GrowingFile::fail_to(std::string_view action) const {
  throw Failure(fmt::format("cannot {} {}: {}", action, path_, std::strerror(errno)));
}

std::string GrowingFile::read() const {
  return read_file(path_, kLargestMatchFile);
}

void GrowingFile::append(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = write(file_.number(), bytes.data(), bytes.size());
    if (count < 0) fail_to("write");
    bytes.remove_prefix(count);
  }
}

void GrowingFile::cut_to(std::size_t length) const {
  if (ftruncate(file_.number(), static_cast<off_t>(length)) != 0) fail_to("write");
}

MatchFiles::MatchFiles(const MatchSettings& settings, const std::string& log_path,
                       const std::string& games_path)
    : log_{.settings = settings}, saves_pgn_(ascii_lower(games_path).ends_with(".pgn")) {
  if (!log_path.empty()) resume_log(log_path);
  if (!games_path.empty()) resume_games(games_path);
}

void MatchFiles::resume_log(const std::string& path) {
  std::string text = log_file_.emplace(path).read();
  const Result<std::size_t> whole = log_.read(text);
  if (!whole) throw Failure(fmt::format("cannot resume from {}: {}", path, whole.error().message));
  text.resize(*whole);
  log_file_->cut_to(*whole);
  if (!text.empty() && !text.ends_with('\n')) log_file_->append("\n");
  if (text.find('{') == text.npos) log_file_->append(settings_json(*log_.settings) + '\n');
}

// A pair goes into the log first, so a kill leaves the games as the start of what the log gives.
void MatchFiles::resume_games(const std::string& path) {
  const std::string saved = games_file_.emplace(path).read();
  std::string wanted;
  for (const std::int64_t number : log_.numbers_as_read)
    wanted += games_text(log_.pairs.at(number));
  if (!wanted.starts_with(saved)) {
    throw Failure(path + " holds something other than this match's games: name another file");
  }
  games_file_->append(std::string_view(wanted).substr(saved.size()));
}

std::string MatchFiles::games_text(const MatchPair& pair) const {
  std::string text;
  for (const Record& record : value_or_fail(pair_records(*log_.settings, pair))) {
    text += (saves_pgn_ ? pgn_text(record) : otg_text(record)) + '\n';
  }
  return text;
}

void MatchFiles::add(const MatchPair& pair) const {
  if (log_file_) log_file_->append(pair_json(pair) + '\n');
  if (games_file_) games_file_->append(games_text(pair));
}

}  // namespace tafl::cli
