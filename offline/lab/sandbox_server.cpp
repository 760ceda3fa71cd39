#include "lab/sandbox.hpp"

namespace auteur {

Conversation begin_sandbox(std::span<const Arena> arenas) {
  return [arenas, sandbox = Sandbox{}](std::string_view line) mutable { return answer(arenas, sandbox, line); };
}

void serve_sandbox(std::uint16_t port, std::ostream& out) {
  const std::vector<Arena> arenas = sandbox_arenas();
  LineServer server(port, longest_request, [&] { return begin_sandbox(arenas); });
  out << "Listening on " << server.address() << ':' << server.port() << '\n' << std::flush;
  while (true) server.turn(-1);
}

}  // namespace auteur
