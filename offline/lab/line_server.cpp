#include "lab/line_server.hpp"

#include <arpa/inet.h>
#include <fmt/core.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <system_error>
#include <vector>

#include "files/error.hpp"

namespace auteur {
namespace {

constexpr std::size_t bytes_per_read = 16384;

bool worth_retrying() { return errno == EAGAIN || errno == EINTR; }

void switch_on(const Socket& socket, int level, int option) {
  const int on = 1;
  setsockopt(socket.descriptor(), level, option, &on, sizeof on);
}

sockaddr_in name_of(const Socket& socket) {
  sockaddr_in name{};
  socklen_t size = sizeof name;
  getsockname(socket.descriptor(), reinterpret_cast<sockaddr*>(&name), &size);
  return name;
}

}  // namespace

Socket::Socket(int descriptor) : descriptor_(descriptor) {
  if (descriptor < 0) throw std::system_error(errno, std::generic_category(), "cannot open a socket");
}

Socket::~Socket() { close(descriptor_); }

/// Holds at most one read, one line and one reply: nothing more is read until the reply has been sent.
class LineServer::Client {
 public:
  Client(int descriptor, std::size_t longest_line, Conversation answer)
      : socket_(descriptor), longest_line_(longest_line), answer_(std::move(answer)) {
    switch_on(socket_, IPPROTO_TCP, TCP_NODELAY);
  }

  [[nodiscard]] pollfd awaited() const {
    return {socket_.descriptor(), static_cast<short>(unread_.empty() && unsent_.empty() ? POLLIN : POLLOUT), 0};
  }

  /// Answers at most one line. False once the client has gone.
  bool serve() {
    if (unsent_.empty() && unread_.empty() && !receive()) return false;
    if (unsent_.empty() && gather_line()) {
      unsent_ = answer_(line_) + '\n';
      line_.clear();
    }
    return unsent_.empty() || transmit();
  }

 private:
  bool receive() {
    std::array<char, bytes_per_read> bytes;
    const ssize_t count = recv(socket_.descriptor(), bytes.data(), bytes.size(), 0);
    if (count < 0) return worth_retrying();
    if (count > 0) unread_.assign(bytes.data(), count);
    if (count == 0 && !line_.empty()) unread_ = "\n";  // The end of the input ends its last line.
    return !unread_.empty();
  }

  /// Whether the line is now whole.
  bool gather_line() {
    const std::size_t end = unread_.find('\n');
    line_.append(unread_, 0, std::min(end, longest_line_ + 1 - line_.size()));
    const bool whole = end != std::string::npos;
    unread_.erase(0, whole ? end + 1 : end);
    return whole;
  }

  bool transmit() {
    const ssize_t count = send(socket_.descriptor(), unsent_.data(), unsent_.size(), MSG_NOSIGNAL);
    if (count < 0) return worth_retrying();
    unsent_.erase(0, count);
    return true;
  }

  Socket socket_;
  std::size_t longest_line_;
  Conversation answer_;
  std::string unread_, line_, unsent_;
};

LineServer::LineServer(std::uint16_t port, std::size_t longest_line, std::function<Conversation()> begin)
    : listener_(socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)),
      longest_line_(longest_line),
      begin_(std::move(begin)) {
  switch_on(listener_, SOL_SOCKET, SO_REUSEADDR);  // Or a restart would wait a minute for its own port.
  const sockaddr_in name{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  if (bind(listener_.descriptor(), reinterpret_cast<const sockaddr*>(&name), sizeof name) != 0 ||
      listen(listener_.descriptor(), SOMAXCONN) != 0) {
    throw InputError(fmt::format("cannot listen on port {}: {}; choose another --port, or 0 for any that is free", port,
                                 std::strerror(errno)));
  }
}

LineServer::~LineServer() = default;

std::string LineServer::address() const {
  const sockaddr_in name = name_of(listener_);
  std::array<char, INET_ADDRSTRLEN> text{};
  return inet_ntop(AF_INET, &name.sin_addr, text.data(), text.size());
}

std::uint16_t LineServer::port() const { return ntohs(name_of(listener_).sin_port); }

void LineServer::turn(int milliseconds) {
  std::vector<pollfd> awaited;
  awaited.reserve(clients_.size() + 1);
  for (const Client& client : clients_) awaited.push_back(client.awaited());
  awaited.push_back({listener_.descriptor(), POLLIN, 0});
  if (poll(awaited.data(), awaited.size(), milliseconds) < 0) {
    if (worth_retrying()) return;
    throw std::system_error(errno, std::generic_category(), "cannot wait for clients");
  }
  auto next = clients_.begin();
  for (std::size_t i = 0; i + 1 < awaited.size(); ++i) {
    const auto client = next++;
    if (awaited[i].revents == 0) continue;
    if (client->serve()) {
      clients_.splice(clients_.end(), clients_, client);
    } else {
      clients_.erase(client);
    }
  }
  if (awaited.back().revents != 0) admit();
}

void LineServer::admit() {
  const int descriptor = accept4(listener_.descriptor(), nullptr, nullptr, SOCK_NONBLOCK | SOCK_CLOEXEC);
  const bool out_of_descriptors = descriptor < 0 && (errno == EMFILE || errno == ENFILE);
  if (out_of_descriptors && clients_.empty()) {
    throw std::system_error(errno, std::generic_category(), "cannot accept a client");
  }
  if (descriptor >= 0) clients_.emplace_back(descriptor, longest_line_, begin_());
  if (out_of_descriptors || clients_.size() > most_clients) clients_.pop_front();
}

}  // namespace auteur
