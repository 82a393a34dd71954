// The only file that knows HTTP. One thread moves all bytes without ever waiting for a connection,
// and a small pool makes the replies. A connection carries one request.

#include "viewer/server.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include "manystar/error.hpp"

namespace manystar::viewer {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;

constexpr std::chrono::minutes connection_lifetime(5);
constexpr const char* content_policy =
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; "
    "connect-src 'self'; img-src data:; frame-ancestors 'none'";

/// Any port will do, so that a tunnel works. Another name could be a foreign site's, rebound.
bool is_loopback(std::string_view host) {
  const std::size_t colon = host.find_last_not_of("0123456789");
  if (colon != std::string_view::npos && host[colon] == ':') host = host.substr(0, colon);
  return host == "127.0.0.1" || host == "localhost" || host == "[::1]";
}

class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(tcp::socket socket, const Site& site, asio::thread_pool& workers)
      : socket_(std::move(socket)),
        deadline_(socket_.get_executor(), connection_lifetime),
        site_(site),
        workers_(workers) {
    parser_.body_limit(site.max_body_bytes);
  }

  void start() {
    deadline_.async_wait([weak = weak_from_this()](error_code error) {
      if (const auto self = weak.lock()) self->socket_.close(error);
    });
    // The header comes first, so that no foreign body is ever held.
    http::async_read_header(socket_, buffer_, parser_, then(&Connection::check_header));
  }

 private:
  using Step = void (Connection::*)(error_code);

  std::function<void(error_code, std::size_t)> then(Step step) {
    return [self = shared_from_this(), step](error_code error, std::size_t /*bytes*/) {
      (*self.*step)(error);
    };
  }

  void check_header(error_code error) {
    if (error) return refuse_unreadable(error);
    const auto& request = parser_.get();
    const std::string host(request[http::field::host]);
    if (!is_loopback(host))
      return refuse(http::status::forbidden, "the Host must be localhost or 127.0.0.1");
    if (request.count(http::field::origin) != 0 && request[http::field::origin] != "http://" + host)
      return refuse(http::status::forbidden, "requests from other sites are refused");
    http::async_read(socket_, buffer_, parser_, then(&Connection::dispatch));
  }

  void dispatch(error_code error) {
    if (error) return refuse_unreadable(error);
    const auto& request = parser_.get();
    const bool is_post = request.method() == http::verb::post;
    if (!is_post && (request.method() != http::verb::get || request.target() != "/"))
      return refuse(http::status::not_found, "the viewer has one page, at /");
    read_until_closed({});
    if (is_post) return asio::post(workers_, [self = shared_from_this()] { self->work(); });
    send(http::status::ok, "text/html; charset=utf-8", std::string(site_.page));
  }

  void work() {
    const std::string target(parser_.get().target());
    try {
      send(http::status::ok, "application/octet-stream",
           site_.reply({target, parser_.get().body(), abandoned_}));
    } catch (const InputError& error) {
      send_text(http::status::bad_request, error.what());
    } catch (const std::exception& error) {
      send_text(http::status::internal_server_error, error.what());
    }
  }

  void refuse_unreadable(error_code error) {
    if (error != http::error::body_limit) return refuse(http::status::bad_request, error.message());
    refuse(http::status::payload_too_large,
           fmt::format("the viewer takes at most {} MB at once", site_.max_body_bytes / 1000000));
  }

  void refuse(http::status status, std::string cause) {
    read_until_closed({});
    send_text(status, std::move(cause));
  }

  /// Notices a browser that leaves. And closing with bytes unread would destroy the reply.
  void read_until_closed(error_code error) {
    abandoned_ = error.failed();
    if (!error)
      socket_.async_read_some(asio::buffer(discarded_), then(&Connection::read_until_closed));
  }

  void send_text(http::status status, std::string text) {
    send(status, "text/plain; charset=utf-8", std::move(text));
  }

  /// From any thread.
  void send(http::status status, const char* type, std::string body) {
    response_.result(status);
    response_.set(http::field::content_type, type);
    response_.set(http::field::cache_control, "no-store");
    response_.set("Content-Security-Policy", content_policy);
    response_.set("X-Content-Type-Options", "nosniff");
    response_.keep_alive(false);
    response_.body() = std::move(body);
    response_.prepare_payload();
    asio::post(socket_.get_executor(), [self = shared_from_this()] {
      http::async_write(self->socket_, self->response_, self->then(&Connection::finish));
    });
  }

  void finish(error_code error) { socket_.shutdown(tcp::socket::shutdown_send, error); }

  tcp::socket socket_;
  asio::steady_timer deadline_;
  const Site& site_;
  asio::thread_pool& workers_;
  boost::beast::flat_buffer buffer_;
  http::request_parser<http::string_body> parser_;
  http::response<http::string_body> response_;
  std::array<char, 4096> discarded_{};
  std::atomic<bool> abandoned_ = false;
};

void accept_all(tcp::acceptor& acceptor, const Site& site, asio::thread_pool& workers) {
  acceptor.async_accept([&](error_code error, tcp::socket socket) {
    if (!error) std::make_shared<Connection>(std::move(socket), site, workers)->start();
    accept_all(acceptor, site, workers);
  });
}

tcp::acceptor listen_on(asio::io_context& context, std::uint16_t port) {
  try {
    return {context, {asio::ip::address_v4::loopback(), port}};
  } catch (const boost::system::system_error& error) {
    throw ResourceError(fmt::format("cannot listen on port {}: {}", port, error.code().message()));
  }
}

}  // namespace

void serve(const Site& site, std::uint16_t port,
           const std::function<void(std::uint16_t port)>& on_listening) {
  asio::io_context context;
  tcp::acceptor acceptor = listen_on(context, port);
  asio::thread_pool workers(2);
  accept_all(acceptor, site, workers);
  on_listening(acceptor.local_endpoint().port());
  context.run();
}

}  // namespace manystar::viewer
