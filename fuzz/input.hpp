#pragma once
#include <cstdint>
#include <cstdlib>
#include <string>

#include "files/error.hpp"

namespace auteur {

inline std::string text_of(const std::uint8_t* data, std::size_t size) { return {data, data + size}; }

/// Bad input may be refused, but only with an InputError of one line.
template <class Read>
void try_reading(const Read& read) {
  try {
    read();
  } catch (const InputError& error) {
    if (std::string_view(error.what()).find('\n') != std::string_view::npos) std::abort();
  }
}

}  // namespace auteur
