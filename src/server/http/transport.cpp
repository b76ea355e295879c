#include "server/http/transport.hpp"

#include <algorithm>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <list>
#include <unordered_set>

namespace tafl::server {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;

using Tcp = asio::ip::tcp;
// A concrete executor, and no deflate, make the file compile faster and a connection smaller.
using TcpSocket = asio::basic_stream_socket<Tcp, asio::io_context::executor_type>;
using WebSocketStream = websocket::stream<TcpSocket, false>;
using BeastRequest = http::request<http::string_body>;
using ErrorCode = beast::error_code;
using Time = std::chrono::steady_clock;

constexpr std::chrono::seconds kGoodbyeTime{1};
constexpr int kLargestBatch = 512;
constexpr std::size_t kConnectionsPerTick = 2000;
constexpr std::size_t kDrainBytes = 16 * 1024;
constexpr unsigned kHttp11 = 11;

class Connection;

struct Context {
  TransportLimits limits;
  Handler* handler = nullptr;
  std::unordered_set<Connection*> connections;
  bool stopping = false;
};

Request plain_request(const BeastRequest& from, const std::string& peer) {
  Request request{.method = std::string(from.method_string()),
                  .target = std::string(from.target()),
                  .body = from.body(),
                  .peer = peer};
  for (const auto& field : from) {
    std::string name(field.name_string());
    for (char& c : name) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    request.headers.emplace_back(std::move(name), field.value());
  }
  return request;
}

std::optional<Fault> fault_of(ErrorCode error) {
  if (error == http::error::body_limit) return Fault::BodyTooLarge;
  if (error == http::error::header_limit || error == http::error::buffer_overflow) {
    return Fault::HeadersTooLarge;
  }
  if (error == asio::error::operation_aborted) return Fault::TooSlow;
  const bool has_left =
      error == http::error::end_of_stream || error == http::error::partial_message;
  const bool is_http = error.category() == make_error_code(http::error::bad_method).category();
  return is_http && !has_left ? std::optional(Fault::Malformed) : std::nullopt;
}

/// One client: a run of HTTP requests, the last of which may turn it into a WebSocket. It lives for
/// as long as an operation or a reply is pending.
class Connection final : public Socket, public std::enable_shared_from_this<Connection> {
 public:
  Connection(Context& context, TcpSocket socket, std::string peer)
      : context_(context), socket_(std::move(socket)), peer_(std::move(peer)) {
    context_.connections.insert(this);
  }
  ~Connection() override {
    context_.connections.erase(this);
    if (context_.handler == nullptr) return;
    if (stream_) context_.handler->on_close(*this);
    if (is_admitted_) context_.handler->on_disconnect(peer_);
  }

  void start() {
    if (auto refusal = context_.handler->on_connect(peer_)) return respond(std::move(*refusal));
    is_admitted_ = true;
    await_request();
  }

  void check_deadline(Time::time_point now) {
    if (now < deadline_) return;
    if (phase_ != Phase::Reading) return cut();
    ErrorCode ignored;
    socket_.cancel(ignored);
    enter(Phase::Answering, kGoodbyeTime);
  }

  void wind_up() {
    if (stream_) return close_with(websocket::close_code::going_away);
    if (phase_ != Phase::Answering) return cut();
    deadline_ = Time::now() + kGoodbyeTime;
  }

  void send(SharedText message) override {
    if (farewell_) return;
    // Only the backlog counts, so that no one message, however large, can keep a reader out.
    if (unsent_bytes_ > context_.limits.unsent_bytes) return cut();
    unsent_bytes_ += message->size();
    outbox_.push_back(std::move(message));
    write_next();
  }

  void refuse(std::string_view reason) override {
    const std::size_t room = websocket::reason_string::static_capacity;
    close_with({websocket::close_code::policy_error, std::string(reason.substr(0, room)).c_str()});
  }

 private:
  enum class Phase : std::uint8_t { Idle, Reading, Answering, Draining, Streaming };

  /// Wraps a member function as a completion handler that keeps the connection alive.
  auto then(void (Connection::*step)(ErrorCode)) {
    return [self = shared_from_this(), step](ErrorCode error, std::size_t = 0) {
      (self.get()->*step)(error);
    };
  }

  void enter(Phase phase, Time::duration allowance) {
    phase_ = phase;
    deadline_ = Time::now() + allowance;
  }

  void cut() {
    ErrorCode ignored;
    (stream_ ? stream_->next_layer() : socket_).close(ignored);
  }

  void await_request() {
    if (buffer_.size() > 0) return read_request({});
    enter(Phase::Idle, context_.limits.idle_time);
    // Reading a byte tries the socket at once, which waiting for it to be readable would not.
    socket_.async_read_some(buffer_.prepare(1), then(&Connection::on_first_byte));
  }

  void on_first_byte(ErrorCode error) {
    buffer_.commit(1);
    read_request(error);
  }

  void read_request(ErrorCode error) {
    if (error) return;
    enter(Phase::Reading, context_.limits.request_time);
    parser_.emplace();
    parser_->header_limit(static_cast<std::uint32_t>(context_.limits.header_bytes));
    parser_->body_limit(context_.limits.body_bytes);
    http::async_read(socket_, buffer_, *parser_, then(&Connection::on_request));
  }

  void on_request(ErrorCode error) {
    if (!socket_.is_open()) return;
    enter(Phase::Answering, context_.limits.response_time);
    if (error) {
      keep_alive_ = wants_head_only_ = false;
      if (const auto fault = fault_of(error)) respond(context_.handler->on_fault(*fault, peer_));
      return;
    }
    const BeastRequest& request = parser_->get();
    keep_alive_ = request.keep_alive() && request.version() >= kHttp11;
    wants_head_only_ = request.method() == http::verb::head;
    if (websocket::is_upgrade(request)) return upgrade(request);
    context_.handler->on_request(
        plain_request(request, peer_),
        [self = shared_from_this()](Response response) { self->respond(std::move(response)); });
  }

  void respond(Response response) {
    enter(Phase::Answering, context_.stopping ? kGoodbyeTime : context_.limits.response_time);
    body_ = std::move(response.body);
    response_ = {};
    response_.result(static_cast<unsigned>(response.status));
    for (const auto& [name, value] : response.headers) response_.insert(name, value);
    response_.keep_alive(keep_alive_ && !context_.stopping);
    if (response.status != Status::NotModified) response_.content_length(body_ ? body_->size() : 0);
    if (body_ && !wants_head_only_) response_.body() = {body_->data(), body_->size()};
    http::async_write(socket_, response_, then(&Connection::on_response_sent));
  }

  void on_response_sent(ErrorCode error) {
    body_.reset();
    if (error || context_.stopping) return;
    if (keep_alive_) return await_request();
    // Closing with input unread would reset the connection, and the client could lose the answer.
    socket_.shutdown(Tcp::socket::shutdown_send, error);
    enter(Phase::Draining, kGoodbyeTime);
    drain(error);
  }

  void drain(ErrorCode error) {
    if (!error) socket_.async_read_some(buffer_.prepare(kDrainBytes), then(&Connection::drain));
  }

  void upgrade(const BeastRequest& request) {
    is_writing_ = true;  // What the handler sends waits for the handshake.
    if (auto refusal = context_.handler->on_upgrade(plain_request(request, peer_), *this)) {
      keep_alive_ = false;
      return respond(std::move(*refusal));
    }
    phase_ = Phase::Streaming;
    deadline_ = Time::time_point::max();  // The stream keeps its own time, with pings.
    const TransportLimits& limits = context_.limits;
    stream_ = std::make_unique<WebSocketStream>(std::move(socket_));
    stream_->set_option(
        websocket::stream_base::timeout{limits.request_time, limits.idle_time, true});
    stream_->read_message_max(limits.message_bytes);
    stream_->auto_fragment(false);
    stream_->async_accept(request, then(&Connection::on_handshake));
  }

  void on_handshake(ErrorCode error) {
    if (error) return;
    parser_.reset();
    is_writing_ = false;
    write_next();
    read_message();
  }

  void read_message() {
    buffer_.clear();
    stream_->async_read(buffer_, then(&Connection::on_message));
  }

  void on_message(ErrorCode error) {
    if (error) return cut();
    const auto bytes = buffer_.cdata();
    context_.handler->on_message(*this, {static_cast<const char*>(bytes.data()), bytes.size()});
    read_message();
  }

  void close_with(const websocket::close_reason& reason) {
    if (farewell_) return;
    farewell_ = reason;
    deadline_ = Time::now() + kGoodbyeTime;
    write_next();
  }

  void write_next() {
    if (is_writing_ || (outbox_.empty() && !farewell_)) return;
    is_writing_ = true;
    if (outbox_.empty()) return stream_->async_close(*farewell_, then(&Connection::on_closed));
    stream_->async_write(asio::buffer(*outbox_.front()), then(&Connection::on_message_sent));
  }

  void on_message_sent(ErrorCode error) {
    if (error) return cut();
    unsent_bytes_ -= outbox_.front()->size();
    outbox_.pop_front();
    is_writing_ = false;
    write_next();
  }

  void on_closed(ErrorCode /*error*/) { cut(); }

  Context& context_;
  TcpSocket socket_;
  std::string peer_;
  bool is_admitted_ = false;
  Phase phase_ = Phase::Idle;
  Time::time_point deadline_ = Time::time_point::max();
  beast::flat_buffer buffer_;

  std::optional<http::request_parser<http::string_body>> parser_;
  http::response<http::span_body<const char>> response_;
  SharedText body_;
  bool keep_alive_ = false;
  bool wants_head_only_ = false;

  std::unique_ptr<WebSocketStream> stream_;
  std::list<SharedText> outbox_;
  std::size_t unsent_bytes_ = 0;
  bool is_writing_ = false;
  std::optional<websocket::close_reason> farewell_;
};

}  // namespace

class Transport::Loop {
 public:
  Loop(const std::string& address, int port, const TransportLimits& limits) : context_{limits} {
    ErrorCode error;
    const Tcp::endpoint endpoint(asio::ip::make_address(address, error),
                                 static_cast<std::uint16_t>(port));
    if (!error) acceptor_.open(endpoint.protocol(), error);
    if (!error) acceptor_.set_option(Tcp::acceptor::reuse_address(true), error);
    if (!error) acceptor_.bind(endpoint, error);
    if (!error) acceptor_.listen(Tcp::acceptor::max_listen_connections, error);
    if (error) throw std::system_error(error.value(), std::generic_category());
    port_ = acceptor_.local_endpoint().port();
  }
  ~Loop() { context_.handler = nullptr; }

  [[nodiscard]] int port() const { return port_; }

  void stop_on_signals() {
    signals_.add(SIGINT);
    signals_.add(SIGTERM);
    signals_.async_wait([this](ErrorCode error, int) {
      if (!error) wind_up();
    });
  }

  void run(Handler& handler) {
    context_.handler = &handler;
    tick();
    while (!(context_.stopping && context_.connections.empty()) && io_.run_one() > 0) {
      for (int events = 1; events < kLargestBatch && io_.poll_one() > 0;) ++events;
      handler.on_batch_end();
    }
  }

  void stop() {
    asio::post(io_, [this] { wind_up(); });
  }

  void wake() {
    asio::post(io_, [] {});
  }

 private:
  void accept() {
    is_accepting_ = true;
    acceptor_.async_accept(io_.get_executor(), [this](ErrorCode error, TcpSocket socket) {
      // After an error, such as too many open files, the next tick tries again.
      is_accepting_ = false;
      if (error || context_.stopping) return;
      socket.set_option(Tcp::no_delay(true), error);
      std::string peer = socket.remote_endpoint(error).address().to_string();
      if (!error) {
        std::make_shared<Connection>(context_, std::move(socket), std::move(peer))->start();
      }
      accept();
    });
  }

  void tick() {
    if (!is_accepting_ && !context_.stopping) accept();
    // A look at many thousands takes milliseconds, and their deadlines can wait a second.
    if (++ticks_ % (1 + context_.connections.size() / kConnectionsPerTick) == 0) {
      const Time::time_point now = Time::now();
      for (Connection* connection : context_.connections) connection->check_deadline(now);
    }
    context_.handler->on_tick();
    timer_.expires_after(kTick);
    timer_.async_wait([this](ErrorCode) { tick(); });
  }

  void wind_up() {
    context_.stopping = true;
    ErrorCode ignored;
    acceptor_.close(ignored);
    context_.handler->on_batch_end();
    for (Connection* connection : context_.connections) connection->wind_up();
  }

  // Connections that are still pending die with io_, and need the context then.
  Context context_;
  asio::io_context io_{1};
  Tcp::acceptor acceptor_{io_};
  asio::steady_timer timer_{io_};
  asio::signal_set signals_{io_};
  int port_ = 0;
  bool is_accepting_ = false;
  std::size_t ticks_ = 0;
};

Transport::Transport(const std::string& address, int port, const TransportLimits& limits)
    : loop_(std::make_unique<Loop>(address, port, limits)) {}

Transport::~Transport() = default;

int Transport::port() const {
  return loop_->port();
}

void Transport::stop_on_signals() {
  loop_->stop_on_signals();
}

void Transport::run(Handler& handler) {
  loop_->run(handler);
}

void Transport::wake() {
  loop_->wake();
}

void Transport::stop() {
  loop_->stop();
}

}  // namespace tafl::server
