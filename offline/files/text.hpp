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

/// With U+FFFD in place of each NUL, and of each byte that is not UTF-8.
std::string valid_utf8(std::string_view text);
/// The same text for any two that differ only in case, in any script, or in how a letter is encoded.
std::string folded_case(std::string_view text);
/// In the pattern, * stands for any text and ? for one character. Case does not matter.
bool fits_pattern(std::string_view name, std::string_view pattern);
/// With a space in place of each line end, tab or control code.
std::string one_line(std::string text);

/// Without the spaces round it, no-break ones included.
std::string_view trimmed(std::string_view text);

/// In quotes, and cut short if it is long.
std::string quotation(std::string_view text);

/// Removes the first line from `text` and returns it, without its end: LF, CRLF or CR.
std::string_view take_line(std::string_view& text);

}  // namespace auteur
