// Lines in and lines out over TCP, on the loopback address only. It knows nothing of what they mean.
#pragma once
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace auteur {

/// One client's replies. Neither a line nor its reply has a newline.
using Conversation = std::function<std::string(std::string_view line)>;

/// Serves its clients in turn, a line each, and never waits for any one of them.
class LineServer {
 public:
  /// One more takes the place of the client that has been quiet for longest.
  static constexpr std::size_t most_clients = 32;

  /// Port 0 picks a free one. `begin` is called for each new client. A line of more than `longest_line` bytes is
  /// passed on cut to one byte more, for the conversation to refuse. Throws InputError if the port is not to be had.
  LineServer(std::uint16_t port, std::size_t longest_line, std::function<Conversation()> begin);
  ~LineServer();

  /// As the system reports them.
  [[nodiscard]] std::string address() const;
  [[nodiscard]] std::uint16_t port() const;

  /// Does one thing, after waiting for it for up to `milliseconds`, or without limit if that is negative.
  void turn(int milliseconds);

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace auteur
