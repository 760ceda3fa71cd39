#pragma once
#include <auteur/status.hpp>
#include <cstdio>
#include <cstdlib>
#include <string>

/// Ends the program if a call was refused. `cause` is what a call that explains itself has said.
inline void require(const auteur::Status& status, const std::string& cause = {}) {
  if (status) return;
  std::fprintf(stderr, "%s\n", cause.empty() ? status.message : cause.c_str());
  std::exit(1);
}
