#include "files/input.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "files/error.hpp"
#include "geometry/spelling.hpp"

namespace auteur {

std::string read_file(const std::filesystem::path& path) {
  constexpr std::uintmax_t largest_file = std::uintmax_t{2} << 30U;
  std::error_code error;
  if (is_directory(path, error)) throw InputError(path, "this is a folder; name a file");
  std::ifstream file(path, std::ios::binary);
  if (!file) throw InputError(path, "cannot be read: " + std::generic_category().message(errno) + "; check the path");

  std::string bytes;
  // A pipe has no size, so the size is only a hint.
  const auto check_size = [&](std::uintmax_t size) {
    if (size > largest_file) throw InputError(path, "the file is over 2 GB; split it, or leave out what is not needed");
  };
  if (const auto size = file_size(path, error); !error) {
    check_size(size);
    bytes.reserve(size);
  }
  std::array<char, 1 << 16> block;
  while (file.read(block.data(), block.size()) || file.gcount() > 0) {
    check_size(bytes.size() + static_cast<std::size_t>(file.gcount()));
    bytes.append(block.data(), static_cast<std::size_t>(file.gcount()));
  }
  if (file.bad()) throw InputError(path, "reading failed part of the way through; check the disk");
  return bytes;
}

std::string extension_of(const std::filesystem::path& path) { return lower_case(path.extension().string()); }

}  // namespace auteur
