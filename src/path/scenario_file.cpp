// Reading Moving AI scenarios. A row is: bucket, map, width, height, start x and y, goal x and y,
// and cost.
#include <algorithm>
#include <cmath>
#include <daedal/files.hpp>
#include <daedal/path.hpp>

#include "path/fields.hpp"
#include "text/fail.hpp"
#include "text/text_file.hpp"

namespace daedal::path {
namespace {

// About four million queries.
constexpr std::size_t max_scenario_bytes = std::size_t{256} << 20;
constexpr std::size_t max_row_length = 8192;
constexpr std::size_t row_fields = 9;
// The map's name may hold separators, so these are counted from the end of the row.
constexpr std::array number_names{"width",  "height", "start x", "start y",
                                  "goal x", "goal y", "cost"};

// A comma is a decimal mark, unless the row has too few fields without it.
std::vector<std::string_view> split_row(std::string_view row) {
  std::vector<std::string_view> fields = split_fields(row, " ;|\"");
  std::erase(fields, ",");
  const auto has_comma = [](std::string_view field) {
    return field.find(',') != std::string_view::npos;
  };
  if (fields.size() >= row_fields &&
      std::none_of(fields.end() - number_names.size(), fields.end() - 1, has_comma) &&
      !fields.back().starts_with(',') && !fields.back().ends_with(',')) {
    return fields;
  }
  return split_fields(row, " ;|\",");
}

// The value of a one in a number's last place.
double last_digit_unit(std::string_view number) {
  const std::size_t exponent_mark = std::min(number.find_first_of("eE"), number.size());
  const std::size_t point = number.find('.');
  double exponent = point < exponent_mark ? -static_cast<double>(exponent_mark - point - 1) : 0;
  if (exponent_mark < number.size()) {
    exponent += number_in<double>(number.substr(exponent_mark + 1)).value_or(0);
  }
  return std::pow(10.0, exponent);
}

class RowReader {
 public:
  RowReader(const text::LineReader& lines, const text::Line& line,
            std::span<const std::string_view> fields)
      : lines_(lines), line_(line) {
    if (fields.size() < row_fields) {
      reject(fmt::format(
          "a query has 9 fields (bucket, map, width, height, start x, start y, goal x, goal y, "
          "cost), but this has {}",
          fields.size()));
    }
    numbers_ = fields.last(number_names.size());
  }

  [[nodiscard]] Query query(const Map& map) const {
    const Size size{whole_number(0), whole_number(1)};
    Query query{.start = {whole_number(2), whole_number(3)},
                .goal = {whole_number(4), whole_number(5)}};
    read_cost(query);
    if (size != map.size()) {
      reject(fmt::format("the query is for a map of {}x{} cells, but this map has {}x{}",
                         size.width, size.height, map.size().width, map.size().height));
    }
    for (const Point cell : {query.start, query.goal}) {
      if (map.contains(cell)) continue;
      reject(fmt::format("({}, {}) is outside the {}x{} map", cell.x, cell.y, size.width,
                         size.height));
    }
    return query;
  }

 private:
  [[noreturn]] void reject(std::string_view cause) const { lines_.reject(line_, cause); }

  [[nodiscard]] double number(std::size_t position, std::string& spelling) const {
    spelling = numbers_[position];
    std::ranges::replace(spelling, ',', '.');
    const std::optional<double> value = number_in<double>(spelling);
    if (value && std::isfinite(*value)) return *value;
    reject(fmt::format("the {} must be a number, not '{}'", number_names[position],
                       excerpt(numbers_[position])));
  }

  [[nodiscard]] int whole_number(std::size_t position) const {
    std::string spelling;
    const double value = number(position, spelling);
    constexpr double largest = 1e9;
    if (value == std::floor(value) && std::abs(value) <= largest) return static_cast<int>(value);
    reject(fmt::format("the {} must be a whole number of cells, not '{}'", number_names[position],
                       excerpt(numbers_[position])));
  }

  void read_cost(Query& query) const {
    std::string spelling;
    const double cost = number(number_names.size() - 1, spelling);
    // Published scenarios give 0 where there is no route.
    const bool no_route = cost < 0 || (cost == 0 && query.start != query.goal);
    constexpr double relative_tolerance = 1e-6;
    query.cost = no_route ? -1 : cost;
    // Only a zero, such as 0e999, can have a last digit that is worth more than itself.
    const double unit = std::min(last_digit_unit(spelling), std::max(cost, 1.0));
    query.tolerance = no_route ? 0 : unit + relative_tolerance * cost;
  }

  const text::LineReader& lines_;
  const text::Line& line_;
  std::span<const std::string_view> numbers_;
};

// A version line, a title or the columns' names: few of its fields are numbers.
bool is_preamble(std::span<const std::string_view> fields) {
  constexpr int most_numbers = 3;
  return std::ranges::count_if(fields, [](std::string_view field) {
           return number_in<double>(field).has_value();
         }) <= most_numbers;
}

bool precedes_version(text::LineReader lines) {
  const std::optional<text::Line> next = lines.next();
  if (!next || next->text.size() > max_row_length) return false;
  const std::vector<std::string_view> fields = split_row(next->text);
  return !fields.empty() && is_word(fields[0], "version");
}

}  // namespace

std::vector<Query> load_scenario(const std::filesystem::path& path, const Map& map) {
  return decode_scenario(read_file(path, max_scenario_bytes), map, path.string());
}

std::vector<Query> load_scenario(const Files& files, const std::filesystem::path& name,
                                 const Map& map) {
  return decode_scenario(files.read(name, max_scenario_bytes), map, files.origin(name));
}

std::vector<Query> decode_scenario(std::string_view bytes, const Map& map, std::string_view name) {
  if (!text::is_text(bytes)) text::fail(ErrorKind::bad_file, "{}: a scenario must be text", name);
  std::string storage;
  text::LineReader lines(text::plain_text(bytes, name, storage), name);
  std::vector<Query> queries;
  bool has_version = false;
  while (const std::optional<text::Line> line = lines.next()) {
    if (line->text.size() > max_row_length) lines.reject(*line, "the line is too long for a query");
    const std::vector<std::string_view> fields = split_row(line->text);
    if (fields.empty()) continue;
    const bool may_be_title = !has_version && queries.empty() && !number_in<double>(fields.back());
    if (may_be_title && precedes_version(lines)) continue;
    // Files that were joined end to end have several.
    if (is_word(fields[0], "version")) {
      has_version = true;
    } else if (!queries.empty() || !is_preamble(fields) || number_in<int>(fields[0])) {
      queries.push_back(RowReader(lines, *line, fields).query(map));
    }
  }
  if (queries.empty()) {
    text::fail(ErrorKind::bad_file, "{}: {}", name,
               has_version ? "the scenario has no queries"
                           : "not a scenario: it has neither a 'version' line nor queries");
  }
  return queries;
}

}  // namespace daedal::path
