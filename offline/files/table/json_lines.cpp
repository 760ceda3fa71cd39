#include <deque>
#include <map>
#include <nlohmann/json.hpp>

#include "files/error.hpp"
#include "files/table/numbers.hpp"
#include "files/table/rows.hpp"
#include "files/text.hpp"

namespace auteur {
namespace {

// Any line may bring a new key, so all are read before the first row is given.
class JsonRows final : public Rows {
 public:
  JsonRows(std::string_view text, const std::filesystem::path& name, const std::vector<std::string_view>& named) {
    constexpr std::size_t most_keys = 1000, longest_line = 1 << 20;
    for (line = 1; !text.empty(); ++line) {
      std::string_view object = trimmed(take_line(text));
      if (object.ends_with(',')) object.remove_suffix(1);  // An array with an object on each line will do too.
      if (object.empty() || object == "[" || object == "]" || object.find_first_of("#/") == 0) continue;
      const Json parsed = object.size() <= longest_line ? Json::parse(object, nullptr, false) : Json();
      if (!parsed.is_object())
        throw InputError(name, line, "this is not one whole JSON object; write one on each line");
      add_line(parsed, named);
      if (keys_.size() > most_keys)
        throw InputError(name, line, "there are over 1,000 different keys; leave out those that are not needed");
    }
    line = 0;
  }

  bool next() override {
    if (values_.empty()) return false;
    if (cells.empty()) {
      cells.resize(keys_.size());
      for (const auto& [key, column] : keys_) cells[column] = trimmed(key);
      return true;
    }
    if (values_.front().line != line) {
      line = values_.front().line;
      shared_.assign(keys_.size(), {});
      fill(shared_, 0);
    }
    cells = shared_;
    if (!values_.empty()) fill(cells, values_.front().item);
    return true;
  }

 private:
  using Json = nlohmann::json;
  struct Value {
    std::size_t line, item, column, length;  // `item` counts the objects of a list from 1, and is 0 outside it.
  };

  void fill(std::vector<std::string_view>& row, std::size_t item) {
    for (; !values_.empty() && values_.front().line == line && values_.front().item == item; values_.pop_front()) {
      row[values_.front().column] = trimmed({&letters_[at_], values_.front().length});
      at_ += values_.front().length;
    }
  }

  void add_line(const Json& parsed, const std::vector<std::string_view>& named) {
    item_ = 0;
    for (const auto& member : parsed.items()) add(member.key(), member.value(), 1);
    for (const auto& member : parsed.items()) {
      const auto is_inside = [&](std::string_view column) { return column.starts_with(member.key() + '.'); };
      if (!member.value().is_array() || std::ranges::none_of(named, is_inside)) continue;
      for (const Json& each : member.value()) {
        if (each.is_object()) ++item_, add(member.key(), each, 1);
      }
    }
  }

  void add(const std::string& key, const Json& value, int depth) {
    constexpr int deepest = 3;
    const auto text_of = [](const Json& each) { return each.is_string() ? each.get<std::string>() : each.dump(); };
    if (value.is_object()) {
      for (const auto& [inner, each] : value.items()) {
        if (depth < deepest) add(std::string(key).append(".").append(inner), each, depth + 1);
      }
    } else if (value.is_array() && std::all_of(value.begin(), value.end(), std::mem_fn(&Json::is_primitive))) {
      std::string names;
      for (std::size_t axis = 0; axis < value.size(); ++axis) {
        names.append(axis > 0 ? ";" : "").append(text_of(value[axis]));
        if (value.size() <= 4 && parse_number(text_of(value[axis])))
          set(key + '.' + "xyzw"[axis], text_of(value[axis]));
      }
      set(key, names);
    } else if (!value.is_null()) {
      set(key, value.is_array() ? "[...]" : text_of(value));
    }
  }

  void set(const std::string& key, std::string_view cell) {
    values_.push_back({line, item_, keys_.try_emplace(key, keys_.size()).first->second, cell.size()});
    letters_ += cell;
  }

  std::map<std::string, std::size_t> keys_;
  std::deque<Value> values_;
  std::string letters_;                   // Those of every value, end to end.
  std::vector<std::string_view> shared_;  // The cells that all the rows of this line have.
  std::size_t at_ = 0, item_ = 0;
};

}  // namespace

std::unique_ptr<Rows> json_rows(std::string_view text, const std::filesystem::path& name,
                                const std::vector<std::string_view>& named) {
  return std::make_unique<JsonRows>(text, name, named);
}

}  // namespace auteur
