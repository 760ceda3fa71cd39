#include <arpa/inet.h>
#include <gmock/gmock.h>
#include <sys/socket.h>
#include <unistd.h>

#include <list>

#include "files/scratch.hpp"
#include "running_server.hpp"

namespace auteur {
namespace {

constexpr std::size_t longest_line = 100, more_than_buffers_hold = 16 << 20;

/// Numbers and repeats each line, and answers "flood" at length.
Conversation begin_echo() {
  return [count = 0](std::string_view line) mutable {
    return line == "flood" ? std::string(more_than_buffers_hold, 'x') : std::to_string(++count) + std::string(line);
  };
}

class Caller {
 public:
  explicit Caller(const RunningServer& running) : socket_(socket(AF_INET, SOCK_STREAM, 0)) {
    const timeval patience{.tv_sec = 60};  // So that a fault fails the test instead of hanging it.
    setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    const sockaddr_in name{AF_INET, htons(running.server.port()), {htonl(INADDR_LOOPBACK)}};
    EXPECT_EQ(connect(socket_, reinterpret_cast<const sockaddr*>(&name), sizeof name), 0);
  }
  Caller(const Caller&) = delete;
  Caller& operator=(const Caller&) = delete;
  ~Caller() { close(socket_); }

  void say(std::string_view bytes) const {
    EXPECT_EQ(send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL), std::ssize(bytes));
  }
  void finish() const { shutdown(socket_, SHUT_WR); }

  /// That many bytes, or those before the server hangs up.
  [[nodiscard]] std::string hear(std::size_t count) const {
    std::string bytes(count, 0);
    const ssize_t heard = recv(socket_, bytes.data(), count, MSG_WAITALL);
    return heard < 0 ? "nothing came" : bytes.substr(0, heard);
  }

  void expect_reply(std::string_view bytes, std::string_view reply) const {
    say(bytes);
    EXPECT_EQ(hear(reply.size()), reply);
  }

 private:
  int socket_;
};

class Lines : public testing::Test {
 protected:
  RunningServer running{longest_line, begin_echo};
};

TEST_F(Lines, AreServedOnLoopbackOnly) { EXPECT_EQ(running.server.address(), "127.0.0.1"); }

TEST_F(Lines, AreAnsweredInOrderHoweverTheyAreSplit) {
  Caller caller(running);
  caller.expect_reply("a\n\nb\nc", "1a\n2\n3b\n");
  caller.expect_reply("d\n", "4cd\n");
}

TEST_F(Lines, AreAllAnsweredAfterTheClientStopsSending) {
  Caller caller(running);
  caller.say("a\nb");
  caller.finish();
  EXPECT_EQ(caller.hear(100), "1a\n2b\n");
  EXPECT_EQ(caller.hear(1), "");
}

TEST_F(Lines, ThatAreTooLongAreCutAndTheNextIsWhole) {
  Caller(running).expect_reply(std::string(1 << 20, 'x') + "\nb\n",
                               "1" + std::string(longest_line + 1, 'x') + "\n2b\n");
}

TEST_F(Lines, FlowPastClientsThatStallAndLoseNothingOfTheirs) {
  Caller mid_line(running), not_reading(running);
  mid_line.say("hal");
  not_reading.expect_reply("flood\nafter\n", "x");
  Caller(running).expect_reply("a\n", "1a\n");
  mid_line.expect_reply("f\n", "1half\n");
  EXPECT_EQ(not_reading.hear(more_than_buffers_hold).find('\n'), more_than_buffers_hold - 1);
  EXPECT_EQ(not_reading.hear(7), "1after\n");
}

TEST_F(Lines, FlowAfterAClientVanishesMidReply) {
  Caller(running).expect_reply("flood\nflood\n", "x");
  Caller(running).say("flood\nflood\n");
  Caller next(running);
  for (const std::string count : {"1", "2", "3", "4"}) next.expect_reply("a\n", count + "a\n");
}

TEST_F(Lines, FromOneClientTooManyDisplaceTheLongestQuiet) {
  std::list<Caller> callers;
  while (callers.size() < LineServer::most_clients) callers.emplace_back(running).expect_reply("a\n", "1a\n");
  callers.front().expect_reply("b\n", "2b\n");
  Caller(running).expect_reply("c\n", "1c\n");
  EXPECT_EQ(std::next(callers.begin())->hear(1), "");
  callers.front().expect_reply("d\n", "3d\n");
}

TEST_F(Lines, CannotBeServedTwiceOnOnePort) {
  EXPECT_THAT(refusal_of([&] { const LineServer second(running.server.port(), longest_line, begin_echo); }),
              testing::HasSubstr("choose another --port"));
}

}  // namespace
}  // namespace auteur
