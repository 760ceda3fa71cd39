#include "jobs/gaze.hpp"

#include <fmt/format.h>

#include "files/error.hpp"
#include "files/input.hpp"
#include "files/output.hpp"
#include "files/table/numbers.hpp"
#include "geometry/csv_cell.hpp"
#include "learning/gaze.hpp"

namespace auteur {
namespace {

constexpr std::array names{"fixation", "saccade", "pursuit", "other"};

// Every column is kept. One that was called `label` makes way for ours.
void write_rows(Table& table, const std::vector<GazeLabel>& labels, std::ostream& out) {
  const auto headings = table.headings();
  for (const auto& [heading, role] : headings)
    out << csv_cell(heading_of(heading).key == "label" ? "earlier " + heading : heading) << ',';
  out << "label\n";
  for (auto label = labels.begin(); label != labels.end() && table.next(); ++label) {
    for (std::size_t column = 0; column < headings.size(); ++column) {
      const std::string_view cell = table.cell(static_cast<Table::Column>(column));
      const std::optional<WrittenNumber> number = parse_number(cell);
      out << (!number                                    ? csv_cell(cell)
              : cell.find(',') == std::string_view::npos ? std::string(cell)
                                                         : fmt::to_string(number->value))
          << ',';
    }
    out << names.at(static_cast<std::size_t>(*label)) << '\n';
  }
}

}  // namespace

std::string label_gaze_file(const std::filesystem::path& input, const std::filesystem::path& output,
                            const Conventions& conventions) {
  if (extension_of(output) != ".csv") throw InputError(output, "the labels are a table; end its name with .csv");
  Outputs outputs({input});
  const std::filesystem::path draft = outputs.add(output);
  const std::string bytes = read_file(input);
  Table table(input, bytes, conventions);
  const std::vector<GazeLabel> labels = label_gaze(read_gaze(table));
  table.check_named_columns();
  Table again(input, bytes, conventions);
  // So that it takes the same rows for remarks.
  static_cast<void>(again.column("time", Unit::seconds));
  for (const char* axis : {"x", "y"}) static_cast<void>(again.column(axis, Unit::degrees));
  write_file(draft, [&](std::ostream& out) { write_rows(again, labels, out); });
  outputs.commit();

  std::string summary = fmt::format("Labelled {} samples.\n", labels.size());
  for (std::size_t i = 0; i < names.size(); ++i) {
    summary += fmt::format("  {:<9}{:5.1f}%\n", names.at(i),
                           100.0 * static_cast<double>(std::ranges::count(labels, static_cast<GazeLabel>(i))) /
                               static_cast<double>(labels.size()));
  }
  return summary;
}

}  // namespace auteur
