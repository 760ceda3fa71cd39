#include "files/text.hpp"

#include <glib.h>

#include <algorithm>
#include <memory>

#include "files/error.hpp"

namespace auteur {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF", no_break_space = "\xC2\xA0";
constexpr std::size_t longest_quotation = 60;

using GlibText = std::unique_ptr<char, decltype([](char* text) { g_free(text); })>;

}  // namespace

DecodedText decode_text(std::string bytes, const std::filesystem::path& name, std::string encoding) {
  if (bytes.starts_with("PK\3\4")) throw InputError(name, "this is a workbook or an archive; save the sheet as CSV");
  if (encoding.empty() || bytes.starts_with(byte_order_mark)) encoding = "UTF-8";
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) encoding = "UTF-16";
  if (bytes.starts_with(std::string_view{"\xFF\xFE\0\0", 4}) || bytes.starts_with(std::string_view{"\0\0\xFE\xFF", 4}))
    encoding = "UTF-32";
  if (encoding != "UTF-8" || g_utf8_validate_len(bytes.data(), bytes.size(), nullptr) == 0) {
    gsize read = 0, written = 0;
    const auto convert = [&](std::size_t length) {
      return GlibText(
          g_convert(bytes.data(), static_cast<gssize>(length), "UTF-8", encoding.c_str(), &read, &written, nullptr));
    };
    GlibText text = convert(bytes.size());
    if (!text) text = convert(read);  // What comes before a fault gives its line.
    if (!text)
      throw InputError("--encoding " + quotation(encoding) + " is not known; give a name such as windows-1252");
    const std::string_view sound = text.get();
    if (read < bytes.size() || sound.size() < written) {
      throw InputError(
          name, 1 + std::max(std::ranges::count(sound, '\n'), std::ranges::count(sound, '\r')),
          "this is not " + encoding + " text; save it as UTF-8, or say what it is, as in --encoding windows-1252");
    }
    bytes = sound;
  }
  if (bytes.starts_with(byte_order_mark)) bytes.erase(0, byte_order_mark.size());
  return {std::move(bytes), encoding};
}

std::string valid_utf8(std::string_view text) {
  return text.empty() ? "" : GlibText(g_utf8_make_valid(text.data(), static_cast<gssize>(text.size()))).get();
}

std::string folded_case(std::string_view text) {
  const GlibText folded(g_utf8_casefold(valid_utf8(text).c_str(), -1));
  return GlibText(g_utf8_normalize(folded.get(), -1, G_NORMALIZE_NFKC)).get();
}

bool fits_pattern(std::string_view name, std::string_view pattern) {
  return g_pattern_match_simple(folded_case(pattern).c_str(), folded_case(name).c_str()) != 0;
}

std::string one_line(std::string text) {
  std::ranges::replace_if(text, [](unsigned char byte) { return byte < ' '; }, ' ');
  return text;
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
  return '"' + one_line(std::string(text.substr(0, length))) + (length < text.size() ? "...\"" : "\"");
}

std::string_view take_line(std::string_view& text) {
  const std::size_t length = std::min(text.find_first_of("\r\n"), text.size());
  const std::string_view line = text.substr(0, length);
  text.remove_prefix(std::min(length + (text.substr(length).starts_with("\r\n") ? 2 : 1), text.size()));
  return line;
}

}  // namespace auteur
