#include "lab/line_server.hpp"

#include <fmt/core.h>

#include <array>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/write.hpp>
#include <chrono>
#include <list>
#include <tuple>

#include "files/error.hpp"

namespace auteur {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

constexpr std::size_t bytes_per_read = 16384;

/// Holds at most one read, one line and one reply: nothing more is read until the reply has been sent.
struct LineClient {
  tcp::socket socket;
  Conversation answer;
  std::array<char, bytes_per_read> bytes{};
  std::string_view unread{};
  std::string line{}, reply{};
  bool finished = false;  ///< It will send no more, and is let go once it has its last reply.
};
using SharedClient = std::shared_ptr<LineClient>;

}  // namespace

struct LineServer::Impl {
  void await_client() {
    listener.async_wait(tcp::acceptor::wait_read, [this](const error_code&) {
      admit();
      await_client();
    });
  }

  void admit() {
    error_code error;
    tcp::socket socket = listener.accept(error);
    const bool out_of_descriptors = error == boost::system::errc::too_many_files_open ||
                                    error == boost::system::errc::too_many_files_open_in_system;
    if (out_of_descriptors && clients.empty()) throw boost::system::system_error(error, "cannot accept a client");
    if (!error) {
      std::ignore = socket.set_option(tcp::no_delay(true), error);
      receive(clients.emplace_back(std::make_shared<LineClient>(LineClient{std::move(socket), begin()})));
    }
    if (out_of_descriptors || clients.size() > most_clients) {
      std::ignore = clients.front()->socket.close(error);
      clients.pop_front();
    }
  }

  void receive(const SharedClient& client) {
    client->socket.async_read_some(asio::buffer(client->bytes), [this, client](error_code error, std::size_t count) {
      client->unread = {client->bytes.data(), count};
      if (error == asio::error::eof && !client->line.empty()) {  // The end of the input ends its last line.
        client->unread = "\n";
        client->finished = true;
        error.clear();
      }
      serve(client, error);
    });
  }

  /// Answers at most one line, or lets the client go if it is done or its last read or write failed.
  void serve(const SharedClient& client, const error_code& error) {
    clients.remove(client);
    if (error || !client->socket.is_open() || (client->finished && client->unread.empty())) return;
    clients.push_back(client);
    const std::size_t end = client->unread.find('\n');
    client->line += client->unread.substr(0, std::min(end, longest_line + 1 - client->line.size()));
    if (end == std::string_view::npos) {
      receive(client);
      return;
    }
    client->unread.remove_prefix(end + 1);
    client->reply = client->answer(client->line) + '\n';
    client->line.clear();
    asio::async_write(client->socket, asio::buffer(client->reply),
                      [this, client](const error_code& failure, std::size_t) { serve(client, failure); });
  }

  std::size_t longest_line = 0;
  std::function<Conversation()> begin;
  asio::io_context context;
  tcp::acceptor listener{context};
  tcp::endpoint endpoint;
  std::list<SharedClient> clients;  ///< The longest quiet comes first.
};

LineServer::LineServer(std::uint16_t port, std::size_t longest_line, std::function<Conversation()> begin)
    : impl_(std::make_unique<Impl>()) {
  impl_->longest_line = longest_line;
  impl_->begin = std::move(begin);
  try {
    impl_->listener = tcp::acceptor(impl_->context, {asio::ip::address_v4::loopback(), port});
  } catch (const boost::system::system_error& error) {
    throw InputError(fmt::format("cannot listen on port {}: {}; choose another --port, or 0 for any that is free", port,
                                 error.code().message()));
  }
  impl_->listener.non_blocking(true);
  impl_->endpoint = impl_->listener.local_endpoint();
  impl_->await_client();
}

LineServer::~LineServer() = default;

std::string LineServer::address() const { return impl_->endpoint.address().to_string(); }

std::uint16_t LineServer::port() const { return impl_->endpoint.port(); }

void LineServer::turn(int milliseconds) {
  if (milliseconds < 0) {
    impl_->context.run_one();
  } else {
    impl_->context.run_one_for(std::chrono::milliseconds(milliseconds));
  }
}

}  // namespace auteur
