// The sandbox of Burelli 2012, section 5.1: the lab's objective as a black box, for solvers in other programs.
#pragma once
#include <ostream>

#include "lab/line_server.hpp"
#include "lab/tracking_problems.hpp"

namespace auteur {

inline constexpr std::size_t longest_request = 262144;  ///< Bytes.

/// What one client has set up. A plain value.
struct Sandbox {
  const Arena* arena = nullptr;
  std::vector<Wanderer> subjects;
  Shot shot;
  std::uint64_t frames = 0, evaluations = 0;  ///< Since the scene was picked.
};

/// One for each of `arena_names`, in that order.
std::vector<Arena> sandbox_arenas();

/// The reply to any bytes at all: one line of JSON, which depends on the arguments alone. If it holds "error",
/// the sandbox is unchanged. The arenas must outlive the sandbox.
std::string answer(std::span<const Arena> arenas, Sandbox& sandbox, std::string_view line);

/// For a LineServer: `answer`, on a new sandbox.
Conversation begin_sandbox(std::span<const Arena> arenas);

/// `auteur lab serve`. Says where it listens, and then serves until the process is stopped.
[[noreturn]] void serve_sandbox(std::uint16_t port, std::ostream& out);

}  // namespace auteur
