#include <deque>
#include <map>
#include <nlohmann/json.hpp>

#include "files/error.hpp"
#include "files/table/rows.hpp"
#include "files/text.hpp"

namespace auteur {
namespace {

// Any line may bring a new key, so all are read before the first row is given.
class JsonRows final : public Rows {
 public:
  JsonRows(std::string_view text, const std::filesystem::path& name) {
    constexpr std::size_t most_keys = 1000, longest_line = 1 << 20;
    for (line = 1; !text.empty(); ++line) {
      std::string_view object = trimmed(take_line(text));
      if (object.ends_with(',')) object.remove_suffix(1);  // An array with an object on each line will do too.
      if (object.empty() || object == "[" || object == "]") continue;
      const Json parsed = object.size() <= longest_line ? Json::parse(object, nullptr, false) : Json();
      if (!parsed.is_object())
        throw InputError(name, line, "this is not one whole JSON object; write one on each line");
      for (const auto& [key, value] : parsed.items()) add(key, value, 1);
      if (keys_.size() > most_keys)
        throw InputError(name, line, "there are over 1,000 different keys; leave out those that are not needed");
    }
    line = 0;
  }

  bool next() override {
    if (values_.empty()) return false;
    cells.assign(keys_.size(), {});
    if (line == 0) {
      for (const auto& [key, column] : keys_) cells[column] = trimmed(key);
      line = 1;
      return true;
    }
    for (line = values_.front().line; !values_.empty() && values_.front().line == line; values_.pop_front()) {
      cells[values_.front().column] = trimmed({&letters_[at_], values_.front().length});
      at_ += values_.front().length;
    }
    return true;
  }

 private:
  using Json = nlohmann::json;
  struct Value {
    std::size_t line, column, length;
  };

  void add(const std::string& key, const Json& value, int depth) {
    constexpr int deepest = 3;
    const auto all_are = [&](auto is) { return value.is_array() && std::all_of(value.begin(), value.end(), is); };
    if (value.is_object()) {
      for (const auto& [inner, each] : value.items()) {
        if (depth < deepest) add(std::string(key).append(".").append(inner), each, depth + 1);
      }
    } else if (all_are(std::mem_fn(&Json::is_string))) {
      std::string names;
      for (const Json& each : value) names.append(each.get<std::string>()).push_back(';');
      set(key, names);
    } else if (all_are(std::mem_fn(&Json::is_number)) && value.size() <= 4) {
      for (std::size_t axis = 0; axis < value.size(); ++axis) set(key + '.' + "xyzw"[axis], value[axis].dump());
      set(key, value.dump().substr(1, value.dump().size() - 2));
    } else if (!value.is_null()) {
      set(key, value.is_string() ? value.get<std::string>() : value.is_array() ? "[...]" : value.dump());
    }
  }

  void set(const std::string& key, std::string_view cell) {
    values_.push_back({line, keys_.try_emplace(key, keys_.size()).first->second, cell.size()});
    letters_ += cell;
  }

  std::map<std::string, std::size_t> keys_;
  std::deque<Value> values_;
  std::string letters_;  // Those of every value, end to end.
  std::size_t at_ = 0;
};

}  // namespace

std::unique_ptr<Rows> json_rows(std::string_view text, const std::filesystem::path& name) {
  return std::make_unique<JsonRows>(text, name);
}

}  // namespace auteur
