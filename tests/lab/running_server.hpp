// A LineServer on a free port of the loopback address, for as long as a test lasts.
#pragma once
#include <thread>

#include "lab/line_server.hpp"

namespace auteur {

struct RunningServer {
  RunningServer(std::size_t longest_line, std::function<Conversation()> begin)
      : server(0, longest_line, std::move(begin)), thread([this](const std::stop_token& stop) {
          while (!stop.stop_requested()) server.turn(10);
        }) {}

  LineServer server;
  std::jthread thread;
};

}  // namespace auteur
