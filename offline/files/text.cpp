#include "files/text.hpp"

#include <iconv.h>

#include <algorithm>
#include <cstdint>

#include "files/error.hpp"

namespace auteur {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF", no_break_space = "\xC2\xA0";
constexpr std::size_t longest_quotation = 60;

// Blocks of a fixed size let the compiler test many bytes at once. A NUL is not text.
bool is_ascii(std::string_view bytes) {
  signed char least = 1;
  for (; bytes.size() >= 256; bytes.remove_prefix(256)) {
    for (std::size_t i = 0; i < 256; ++i) least = std::min(least, static_cast<signed char>(bytes[i]));
  }
  return least > 0 && std::ranges::all_of(bytes, [](signed char byte) { return byte > 0; });
}

}  // namespace

DecodedText decode_text(std::string bytes, const std::filesystem::path& name, std::string encoding) {
  if (bytes.starts_with("PK\3\4")) throw InputError(name, "this is a workbook or an archive; save the sheet as CSV");
  if (encoding.empty() || bytes.starts_with(byte_order_mark)) encoding = "UTF-8";
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) encoding = "UTF-16";
  if (bytes.starts_with(std::string_view{"\xFF\xFE\0\0", 4}) || bytes.starts_with(std::string_view{"\0\0\xFE\xFF", 4}))
    encoding = "UTF-32";
  if (encoding == "UTF-8" && is_ascii(bytes)) return {std::move(bytes), encoding};

  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1)
    throw InputError("--encoding " + quotation(encoding) + " is not known; give a name such as windows-1252");
  std::string text(3 * bytes.size(), '\0');
  char *in = bytes.data(), *out = text.data();
  std::size_t unread = bytes.size(), room = text.size();
  iconv(converter, &in, &unread, &out, &room);
  iconv(converter, nullptr, nullptr, &out, &room);
  iconv_close(converter);
  const std::size_t length = text.size() - room;
  text.resize(std::min(length, text.find('\0')));
  if (unread > 0 || text.size() < length) {
    throw InputError(
        name, 1 + std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r')),
        "this is not " + encoding + " text; save it as UTF-8, or say what it is, as in --encoding windows-1252");
  }
  if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
  return {std::move(text), encoding};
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
