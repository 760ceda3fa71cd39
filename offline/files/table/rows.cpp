#include "files/table/rows.hpp"

#include <csv.h>

#include <cstring>

#include "files/text.hpp"

namespace auteur {
namespace {

class DelimitedRows final : public Rows {
 public:
  DelimitedRows(std::string text, char separator, std::size_t first_line)
      : text_(std::move(text)), next_line_(first_line) {
    csv_init(&parser_, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    csv_set_delim(&parser_, separator);
    csv_set_blk_size(&parser_, 1 << 16);
  }
  DelimitedRows(const DelimitedRows&) = delete;
  ~DelimitedRows() override { csv_free(&parser_); }

  // The parser is fed a line at a time, so that each row knows its line.
  bool next() override {
    if (at_ == text_.size()) return false;
    cells.clear();
    line = next_line_, kept_ = at_, ended_ = false;
    is_remark = text_[at_] == '#' || (text_[at_] == '/' && text_[at_ + 1] == '/');
    for (; !ended_ && fault == nullptr && at_ < text_.size(); ++next_line_) {
      const char* const start = &text_[at_];
      std::size_t length = std::strcspn(start, "\r\n");
      length += start[length] == '\0' ? 0 : start[length] == '\r' && start[length + 1] == '\n' ? 2 : 1;
      at_ += length;
      for (std::size_t done = 0; fault == nullptr && (done += feed(start + done, length - done)) < length;) {
        if (parser_.quoted != 0)
          fault = "text follows a closing quote; separate the cells, and double any quote inside one";
        done += feed(start + done, 1, false);  // A quote inside a bare cell, as in 6" nail, is a letter like any other.
      }
    }
    if (!ended_ && fault == nullptr && csv_fini(&parser_, keep_cell, end_row, this) != 0)
      fault = "a quote is never closed; close it, or remove it";
    if (csv_get_delim(&parser_) == ' ') std::erase(cells, "");  // A run of spaces is one separator.
    if (cells.empty()) cells.emplace_back();
    return true;
  }

 private:
  std::size_t feed(const char* bytes, std::size_t length, bool heed_quotes = true) {
    csv_set_quote(&parser_, heed_quotes && !is_remark ? '"' : '\0');
    const std::size_t taken = csv_parse(&parser_, bytes, length, keep_cell, end_row, this);
    if (csv_error(&parser_) > CSV_EPARSE) throw std::bad_alloc();
    return taken;
  }

  // A cell is kept over text that the parser has passed, so that it needs no memory of its own.
  static void keep_cell(void* bytes, std::size_t length, void* self) {
    constexpr std::size_t most_cells = 10'000;
    auto& rows = *static_cast<DelimitedRows*>(self);
    if (rows.cells.size() == most_cells) rows.fault = "the row has over 10,000 cells; check its line ends";
    if (rows.fault != nullptr) return;
    char* const kept = &rows.text_[rows.kept_];
    bool is_plain = true;
    for (std::size_t i = 0; i < length; ++i) {
      const signed char letter = static_cast<const signed char*>(bytes)[i];
      kept[i] = letter, is_plain &= letter > ' ';
    }
    rows.kept_ += length;
    rows.cells.emplace_back(kept, length);
    if (!is_plain) rows.cells.back() = trimmed(rows.cells.back());
  }
  static void end_row(int /*terminator*/, void* self) { static_cast<DelimitedRows*>(self)->ended_ = true; }

  csv_parser parser_{};
  std::string text_;
  std::size_t at_ = 0, kept_ = 0, next_line_;
  bool ended_ = false;
};

}  // namespace

std::unique_ptr<Rows> delimited_rows(std::string text, char separator, std::size_t first_line) {
  return std::make_unique<DelimitedRows>(std::move(text), separator, first_line);
}

}  // namespace auteur
