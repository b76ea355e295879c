#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "eval/net_weights.hpp"
#include "eval/one_board_weights.hpp"

namespace tafl {

/// The bytes of a net file.
std::string write_net(const NetWeights& weights);

/// A net as its file holds it. It never changes, so threads share one.
class Net {
 public:
  /// Fails on anything but a whole, undamaged net file of a version that it knows.
  static Result<Net> read(std::string_view bytes);

  /// Eight hex digits of the file's checksum, by which results name their evaluator.
  [[nodiscard]] const std::string& id() const { return id_; }

  /// The only board that it can play, if it is from a file of version 1.
  [[nodiscard]] std::optional<int> only_size() const;
  [[nodiscard]] bool fits(const Rules& rules) const;

  /// Null for a net of one board.
  [[nodiscard]] const NetWeights* weights() const { return std::get_if<NetWeights>(&weights_); }

  /// It must fit the rules.
  [[nodiscard]] FoldedWeights fold(const Rules& rules) const;

 private:
  using Weights = std::variant<NetWeights, OneBoardWeights>;

  Net(Weights weights, std::string id) : weights_(std::move(weights)), id_(std::move(id)) {}

  Weights weights_;
  std::string id_;
};

/// The nets that an engine may use. Copies share them. With none, the heuristic evaluates.
class NetLibrary {
 public:
  /// Adds a net file, which takes precedence over those before it wherever it fits.
  Result<void> add(std::string_view bytes);
  void add(Net net);

  /// The net for these rules, or null.
  [[nodiscard]] std::shared_ptr<const Net> find(const Rules& rules) const;

  /// What evaluates under these rules: "net 1a2b3c4d", or "heuristic".
  [[nodiscard]] std::string evaluator_name(const Rules& rules) const;

 private:
  std::vector<std::shared_ptr<const Net>> nets_;
};

/// Whether a file that starts so is a net, of any version.
bool starts_like_net(std::string_view start);

}  // namespace tafl
