#include "engine/transport/tcp.hpp"

#include <fmt/core.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>

#include <cerrno>
#include <memory>
#include <system_error>

#include "rules/result.hpp"

namespace tafl {
namespace {

void turn_on_socket_option(const Descriptor& socket, int level, int option) {
  const int on = 1;
  setsockopt(socket.number(), level, option, &on, sizeof on);
}

/// Each message is sent at once: on the clock, waiting to fill a packet costs thinking time.
Channel prompt_channel(Descriptor socket) {
  turn_on_socket_option(socket, IPPROTO_TCP, TCP_NODELAY);
  return Channel(std::move(socket));
}

}  // namespace

Channel connect_to(const std::string& host, int port) {
  const std::string action = fmt::format("cannot connect to {} port {}", excerpt(host), port);
  const addrinfo wanted{.ai_socktype = SOCK_STREAM};
  addrinfo* found = nullptr;
  if (const int error = getaddrinfo(host.c_str(), std::to_string(port).c_str(), &wanted, &found)) {
    throw std::runtime_error(action + ": " + gai_strerror(error));
  }
  const std::unique_ptr<addrinfo, void (*)(addrinfo*)> owner(found, freeaddrinfo);
  int error = 0;
  for (const addrinfo* address = found; address != nullptr; address = address->ai_next) {
    Descriptor connection(socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0));
    if (connect(connection.number(), address->ai_addr, address->ai_addrlen) == 0) {
      return prompt_channel(std::move(connection));
    }
    error = errno;
  }
  throw std::system_error(error, std::generic_category(), action);
}

LoopbackListener::LoopbackListener(int port)
    : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0)) {
  turn_on_socket_option(socket_, SOL_SOCKET, SO_REUSEADDR);
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_port = htons(static_cast<std::uint16_t>(port));
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  auto* const any_address = reinterpret_cast<sockaddr*>(&address);
  socklen_t length = sizeof address;
  if (bind(socket_.number(), any_address, length) != 0 || listen(socket_.number(), 1) != 0 ||
      getsockname(socket_.number(), any_address, &length) != 0) {
    const int error = errno;
    throw std::system_error(error, std::generic_category(),
                            fmt::format("cannot listen on 127.0.0.1 port {}", port));
  }
  port_ = ntohs(address.sin_port);
}

std::optional<Channel> LoopbackListener::accept(Deadline deadline) {
  while (socket_.wait_for(POLLIN, deadline)) {
    Descriptor connection(accept4(socket_.number(), nullptr, nullptr, SOCK_CLOEXEC));
    if (connection.number() >= 0) return prompt_channel(std::move(connection));
  }
  return std::nullopt;
}

}  // namespace tafl
