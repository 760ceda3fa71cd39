#include <map>
#include <nlohmann/json.hpp>

#include "files/error.hpp"
#include "files/table/rows.hpp"
#include "files/text.hpp"

namespace auteur {
namespace {

using Json = nlohmann::json;

constexpr std::size_t most_keys = 1000, longest_line = 1 << 20;
constexpr int deepest = 3;

// A line end inside a cell would throw the line numbers off, and no name may hold one anyway.
std::string quoted_cell(std::string_view text) {
  std::string cell = "\"";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c == '\n' || c == '\r' || c == '\0' ? '\x01' : c);
  return cell + '"';
}

class Flattener {
 public:
  std::string row_of(const Json& object) {
    cells_.assign(keys_.size(), "");
    for (const auto& [key, value] : object.items()) add(key, value, 1);
    std::string row;
    for (const std::string& cell : cells_) row.append(cell).push_back(',');
    return row;
  }

  [[nodiscard]] std::size_t width() const { return keys_.size(); }

  [[nodiscard]] std::string header() const {
    std::vector<std::string> names(keys_.size());
    for (const auto& [key, index] : keys_) names[index] = quoted_cell(key);
    std::string row;
    for (const std::string& name : names) row.append(name).push_back(',');
    return row;
  }

 private:
  void add(const std::string& key, const Json& value, int depth) {
    const auto all_are = [&](auto is) {
      return value.is_array() &&
             std::all_of(value.begin(), value.end(), [&](const Json& each) { return (each.*is)(); });
    };
    if (value.is_object()) {
      for (const auto& [inner, each] : value.items()) {
        if (depth < deepest) add(std::string(key).append(".").append(inner), each, depth + 1);
      }
    } else if (all_are(&Json::is_string)) {
      std::string names;
      for (const Json& each : value) names.append(each.get<std::string>()).push_back(';');
      set(key, quoted_cell(names));
    } else if (all_are(&Json::is_number) && value.size() <= 4) {
      for (std::size_t axis = 0; axis < value.size(); ++axis) set(key + '.' + "xyzw"[axis], value[axis].dump());
      set(key, quoted_cell(value.dump().substr(1, value.dump().size() - 2)));
    } else if (!value.is_null()) {
      set(key, value.is_string() ? quoted_cell(value.get<std::string>()) : value.is_array() ? "[...]" : value.dump());
    }
  }

  void set(const std::string& key, std::string cell) {
    const std::size_t index = keys_.try_emplace(key, keys_.size()).first->second;
    cells_.resize(keys_.size());
    cells_[index] = std::move(cell);
  }

  std::map<std::string, std::size_t> keys_;
  std::vector<std::string> cells_;
};

}  // namespace

std::string json_lines_as_rows(std::string_view text, const std::string& name) {
  Flattener flattener;
  std::string rows;
  for (std::size_t line = 1; !text.empty(); ++line) {
    std::string_view object = trimmed(take_line(text));
    if (object.ends_with(',')) object.remove_suffix(1);  // An array with an object on each line will do too.
    if (!object.empty() && object != "[" && object != "]") {
      const Json parsed = object.size() <= longest_line ? Json::parse(object, nullptr, false) : Json();
      if (!parsed.is_object())
        throw InputError(name, line, "this is not one whole JSON object; write one on each line");
      rows += flattener.row_of(parsed);
      if (flattener.width() > most_keys)
        throw InputError(name, line, "there are over 1,000 different keys; leave out those that are not needed");
    }
    rows += '\n';
  }
  return flattener.header() + '\n' + rows;
}

}  // namespace auteur
