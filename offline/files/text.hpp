// Text as people save it.
#pragma once
#include <filesystem>
#include <string>
#include <string_view>

namespace auteur {

struct DecodedText {
  std::string text;      ///< UTF-8, with no byte-order mark and no NUL.
  std::string encoding;  ///< What it was.
};

/// From what its byte-order mark says, or else `encoding`, or else UTF-8. Throws InputError, which gives `name`.
DecodedText decode_text(std::string bytes, const std::filesystem::path& name, std::string encoding);

/// Without the spaces round it, no-break ones included.
std::string_view trimmed(std::string_view text);

/// In quotes, and cut short if it is long.
std::string quotation(std::string_view text);

/// Removes the first line from `text` and returns it, without its end: LF, CRLF or CR.
std::string_view take_line(std::string_view& text);

}  // namespace auteur
