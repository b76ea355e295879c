#include "eval/net.hpp"

#include "words/catalogue.hpp"

namespace tafl {
namespace {

constexpr std::string_view kNetMagic = "TAFLNNUE";
constexpr std::uint32_t kOneBoardVersion = 1;
constexpr std::uint32_t kNetVersion = 2;

std::string id_from(std::uint64_t checksum) {
  std::string id;
  for (int shift = 60; shift >= 32; shift -= 4) id += "0123456789abcdef"[checksum >> shift & 15];
  return id;
}

}  // namespace

std::string write_net(const NetWeights& weights) {
  ByteWriter file;
  file.put_all<char>(kNetMagic);
  file.put(kNetVersion);
  file.put_all<NetWeights::Row>(weights.rows);
  return file.sealed();
}

Result<Net> Net::read(std::string_view bytes) {
  if (!bytes.starts_with(kNetMagic)) return fail(words::net::not_one());
  const std::string_view whole = bytes;
  if (!ByteReader::unseal(bytes)) return fail(words::net::damaged());
  const std::string id = id_from(ByteReader(whole.substr(bytes.size())).get<std::uint64_t>());

  ByteReader file(bytes);
  file.take(kNetMagic.size());
  const auto version = file.get<std::uint32_t>();
  if (version == kOneBoardVersion) {
    return OneBoardWeights::read(file).map(
        [&](OneBoardWeights weights) { return Net(std::move(weights), id); });
  }
  if (version != kNetVersion) {
    return fail(words::net::version({.known = kNetVersion, .version = version}));
  }
  NetWeights weights;
  file.get_all<NetWeights::Row>(weights.rows);
  if (!file.read_exactly()) return fail(words::net::length());
  return Net(std::move(weights), id);
}

std::optional<int> Net::only_size() const {
  const auto* const one_board = std::get_if<OneBoardWeights>(&weights_);
  return one_board != nullptr ? std::optional(one_board->size()) : std::nullopt;
}

bool Net::fits(const Rules& rules) const {
  return !only_size() || (only_size() == rules.size() && rules.is_plain());
}

FoldedWeights Net::fold(const Rules& rules) const {
  return std::visit([&](const auto& weights) { return weights.fold(rules); }, weights_);
}

Result<void> NetLibrary::add(std::string_view bytes) {
  return Net::read(bytes).map([&](Net net) { add(std::move(net)); });
}

void NetLibrary::add(Net net) {
  nets_.insert(nets_.begin(), std::make_shared<const Net>(std::move(net)));
}

std::shared_ptr<const Net> NetLibrary::find(const Rules& rules) const {
  for (const auto& net : nets_) {
    if (net->fits(rules)) return net;
  }
  return nullptr;
}

std::string NetLibrary::evaluator_name(const Rules& rules) const {
  const auto net = find(rules);
  return net ? "net " + net->id() : "heuristic";
}

bool starts_like_net(std::string_view start) {
  return start.starts_with(kNetMagic);
}

}  // namespace tafl
