#include "files/text.hpp"

#include <iconv.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "files/error.hpp"

namespace auteur {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF", no_break_space = "\xC2\xA0";
constexpr std::size_t longest_quotation = 60;

std::optional<std::string> converted(std::string& bytes, const char* encoding) {
  constexpr std::size_t most_growth = 3;
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  std::string text(most_growth * bytes.size(), '\0');
  char* in = bytes.data();
  char* out = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  iconv(converter, &in, &unread, &out, &room);
  iconv_close(converter);
  text.resize(text.size() - room);
  return unread == 0 ? std::optional(std::move(text)) : std::nullopt;
}

}  // namespace

DecodedText decode_text(std::string bytes, const std::filesystem::path& name) {
  std::vector<const char*> encodings{"UTF-8", "WINDOWS-1252"};
  if (bytes.starts_with(byte_order_mark)) encodings.pop_back();
  if (bytes.starts_with("\xFF\xFE") || (bytes.size() > 1 && bytes[1] == '\0')) encodings = {"UTF-16LE"};
  if (bytes.starts_with("\xFE\xFF") || bytes.starts_with('\0')) encodings = {"UTF-16BE"};
  if (std::ranges::all_of(bytes, [](unsigned char byte) { return byte - 1U < 127; }))
    return {std::move(bytes), "UTF-8"};
  for (const char* encoding : encodings) {
    std::optional<std::string> text = converted(bytes, encoding);
    if (!text || text->find('\0') != std::string::npos) continue;
    if (text->starts_with(byte_order_mark)) text->erase(0, byte_order_mark.size());
    return {std::move(*text), encoding};
  }
  throw InputError(name, bytes.starts_with("PK") ? "this is a workbook or an archive; save the sheet as CSV"
                                                 : "this is not text, or it is damaged; save it as UTF-8");
}

std::string_view trimmed(std::string_view text) {
  const auto is_blank = [](char c) { return c == ' ' || c == '\t'; };
  while (!text.empty() && (is_blank(text.front()) || text.starts_with(no_break_space)))
    text.remove_prefix(is_blank(text.front()) ? 1 : 2);
  while (!text.empty() && (is_blank(text.back()) || text.ends_with(no_break_space)))
    text.remove_suffix(is_blank(text.back()) ? 1 : 2);
  return text;
}

std::string quotation(std::string_view text) {
  std::size_t length = std::min(text.size(), longest_quotation);
  while (length > 0 && length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80) --length;
  std::string quoted = '"' + std::string(text.substr(0, length)) + (length < text.size() ? "...\"" : "\"");
  std::ranges::replace_if(quoted, [](unsigned char c) { return c < ' '; }, ' ');
  return quoted;
}

std::string_view take_line(std::string_view& text) {
  const auto length = static_cast<std::size_t>(
      std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }) - text.begin());
  const std::string_view line = text.substr(0, length);
  text.remove_prefix(std::min(length + (text.substr(length).starts_with("\r\n") ? 2 : 1), text.size()));
  return line;
}

}  // namespace auteur
