#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <system_error>

#include "cli/data_folder.hpp"
#include "server/http/addresses.hpp"
#include "server/qr_code.hpp"
#include "server/service.hpp"

extern char** environ;

namespace tafl::cli::serve_command {
namespace {

/// Fixed, because a browser files its saved games under the address, port included.
constexpr int kDefaultPort = 8235;
constexpr int kLastPort = 65535;
/// Kept free for the database and for turning connections away.
constexpr int kSpareFiles = 64;
/// Unless the host has asked for more, room for so many needs no remark.
constexpr int kAmpleConnections = 10'000;

bool is_every_address(std::string_view host) {
  return host == "0.0.0.0" || host == "::";
}

std::string chosen_host(const Arguments& arguments) {
  std::string host = arguments.text("--host", arguments.has("--lan") ? "0.0.0.0" : "localhost");
  if (host == "localhost") host = "127.0.0.1";
  if (!server::is_ip_address(host)) {
    throw Failure(fmt::format("--host must be an IP address of this machine, not '{}'", host));
  }
  if (arguments.has("--lan") && server::is_loopback(host)) {
    throw Failure(fmt::format("no other device can reach {}: use --lan without --host", host));
  }
  return host;
}

/// Raises the limit on open files as far as needed and allowed, and returns the connections that
/// fit.
int connections_that_fit(int wanted) {
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) != 0) return wanted;
  const rlim_t needed = static_cast<rlim_t>(wanted) + kSpareFiles;
  files.rlim_cur = std::clamp(needed, files.rlim_cur, files.rlim_max);
  if (setrlimit(RLIMIT_NOFILE, &files) != 0) getrlimit(RLIMIT_NOFILE, &files);
  if (files.rlim_cur >= needed) return wanted;
  const int fitting = std::max(1, static_cast<int>(files.rlim_cur) - kSpareFiles);
  if (fitting < kAmpleConnections || wanted != server::Limits().connections)
    fmt::print(stderr, "tafl: the limit on open files allows only {} connections\n", fitting);
  return fitting;
}

server::Settings chosen_settings(const Arguments& arguments, const std::string& host) {
  server::Settings settings{.data_folder = chosen_data_folder(arguments)};
  if (arguments.has("--web-dir")) {
    const std::string folder = arguments.text("--web-dir");
    settings.site = server::folder_site(folder);
    if (!settings.site("index.html")) throw Failure(fmt::format("{} has no index.html", folder));
  }
  if (arguments.has("--public-url")) {
    settings.public_origin =
        value_or_fail(server::parse_public_url(arguments.text("--public-url")));
    settings.is_behind_proxy = true;
  }
  if (!server::is_loopback(host)) {
    settings.names = {server::machine_name(), server::machine_name() + ".local"};
  }
  const auto& ways = server::kRegistrationNames;
  const std::string registration = arguments.choice("--registration", {ways.begin(), ways.end()});
  settings.registration =
      static_cast<server::Registration>(std::ranges::find(ways, registration) - ways.begin());
  for (const std::string& service : arguments.list("--push-service"))
    settings.push_services.push_back(value_or_fail(server::parse_public_url(service)));
  for (const std::string& limit : arguments.list("--limit"))
    value_or_fail(settings.limits.set(limit));
  settings.limits.connections = connections_that_fit(settings.limits.connections);
  return settings;
}

server::Transport listen_on(const std::string& host, int port,
                            const server::TransportLimits& limits) {
  try {
    return {host, port, limits};
  } catch (const std::system_error& error) {
    if (error.code() == std::errc::address_in_use) {
      throw Failure(fmt::format(
          "port {} is in use. If tafl is serving already, open {}/; if not, choose another --port",
          port, server::http_url("127.0.0.1", port)));
    }
    throw Failure(fmt::format("cannot listen on {} port {}: {}", host, port, error.what()));
  }
}

std::vector<std::string> lan_urls(const std::string& host, int port) {
  if (server::is_loopback(host)) return {};
  std::vector urls = is_every_address(host) ? server::lan_addresses() : std::vector{host};
  for (std::string& address : urls) address = server::http_url(address, port);
  return urls;
}

void show_lan(const std::vector<std::string>& urls) {
  if (urls.empty()) fmt::print(stderr, "tafl: this machine is on no network at the moment\n");
  for (const std::string& url : urls) fmt::print("On this network: {}/\n", url);
  if (!urls.empty()) fmt::print("\n{}\n", server::terminal_qr_code(urls.front() + '/'));
}

/// Does nothing where there is no desktop: the address has been printed.
void open_browser(std::string url) {
#ifdef __APPLE__
  std::string opener = "open";
#else
  std::string opener = "xdg-open";
#endif
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
  }
#ifdef __GLIBC__
  // A browser that inherited the listening socket would hold the port after the server stopped.
  posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
#endif
  // In a group of its own, the browser outlives the Ctrl-C that stops the server.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  const std::array<char*, 3> words{opener.data(), url.data(), nullptr};
  posix_spawnp(nullptr, words[0], &files, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
}

int run(const Arguments& arguments) {
  const std::string host = chosen_host(arguments);
  server::Settings settings = chosen_settings(arguments, host);
  server::Transport transport =
      listen_on(host, arguments.integer("--port", kDefaultPort, 0, kLastPort), settings.transport);
  const std::vector<std::string> urls = lan_urls(host, transport.port());
  if (settings.public_origin.empty() && !urls.empty()) settings.public_origin = urls.front();

  // A closed pipe or a file at its size limit is an error to report, and no reason to die.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  settings.wake = [&transport] { transport.wake(); };
  server::Service service(settings);
  transport.stop_on_signals();

  const std::string url =
      server::http_url(is_every_address(host) ? "127.0.0.1" : host, transport.port()) + '/';
  fmt::print("Serving tafl at {} (Ctrl-C stops it)\n", url);
  if (arguments.has("--lan")) show_lan(urls);
  std::fflush(stdout);
  if (!arguments.has("--no-open")) open_browser(url);
  service.on_start(url);
  transport.run(service);
  service.on_stop();
  return kExitDone;
}

}  // namespace

Command command() {
  const std::vector<Option> options{
      {"--port", "N", fmt::format("The port (default {}; 0 takes any free one)", kDefaultPort)},
      data_folder_option(),
      {"--no-open", "", "Do not open the browser"},
      {"--host", "ADDRESS", "The IP address to listen on (default 127.0.0.1)"},
      {"--lan", "", "Let in other devices on this network, and show their address as a QR code"},
      {"--public-url", "URL", "The address of a proxy in front, such as https://tafl.example.org"},
      {"--web-dir", "DIR", "Serve the browser app from this folder instead of the built-in one"},
      {"--registration", "HOW", "Who may make an account: open (default), invitation or closed"},
      {.name = "--push-service",
       .value = "URL",
       .help = "A Web Push service to send to, besides the browsers' own",
       .repeatable = true},
      {.name = "--limit",
       .value = "NAME=N",
       .help = "Change a limit, such as connections=500",
       .repeatable = true},
  };
  return {"serve", "Serve the board to a browser, with online games and tournaments",
          "tafl serve --lan", options, run};
}

}  // namespace tafl::cli::serve_command
