// The checks and the table, for built-in and plugged-in algorithms, and the published scenarios.
#include <filesystem>

#include "path/maps.hpp"

namespace daedal::path {
namespace {

using testing::HasSubstr;

// Gives one answer to every query, at its second step.
class Scripted : public Strategy {
 public:
  Scripted(std::vector<Point> answer, bool optimal)
      : answer_(std::move(answer)), optimal_(optimal) {}

  [[nodiscard]] std::string name() const override { return "mine"; }
  [[nodiscard]] bool is_optimal() const override { return optimal_; }
  void begin(Search& /*search*/) override { steps_ = 0; }
  void step(Search& search) override {
    search.report({Event::Kind::expanded, search.start(), search.start()});
    if (++steps_ == 2) search.finish(answer_);
  }

 private:
  std::vector<Point> answer_;
  bool optimal_;
  int steps_ = 0;
};

Report report_on(const std::vector<Point>& answer, std::optional<double> known,
                 bool optimal = true) {
  Searcher searcher(map_of({"...", "...", ".@."}), std::make_unique<Scripted>(answer, optimal));
  return run_scenario(searcher, std::array{Query{{0, 1}, {2, 1}, known, 0.01}});
}

const std::vector<Point> direct_answer{{0, 1}, {1, 1}, {2, 1}};
const std::vector<Point> detour_answer{{0, 1}, {1, 0}, {2, 1}};

TEST(Checks, TellEachWayOfBeingWrong) {
  const auto verdict = [](const std::vector<Point>& answer, std::optional<double> known) {
    const Report report = report_on(answer, known);
    EXPECT_EQ(report.passed(), report.trials[0].verdict == Verdict::ok);
    return report.trials[0].verdict;
  };
  EXPECT_EQ(verdict(direct_answer, 2.009), Verdict::ok);
  EXPECT_EQ(verdict(detour_answer, std::nullopt), Verdict::ok);
  EXPECT_EQ(verdict(direct_answer, 1.989), Verdict::longer);
  EXPECT_EQ(verdict(direct_answer, 2.011), Verdict::shorter);
  EXPECT_EQ(verdict(direct_answer, -1), Verdict::shorter);
  EXPECT_EQ(verdict({}, std::nullopt), Verdict::missing);
  EXPECT_EQ(verdict({{0, 1}, {2, 1}}, 2), Verdict::invalid);
  EXPECT_EQ(verdict({{0, 1}, {1, 2}, {2, 1}}, 2.83), Verdict::invalid);
  EXPECT_EQ(verdict({{0, 0}, {1, 0}, {2, 0}}, 2), Verdict::invalid);
  EXPECT_EQ(verdict({{0, 1}, {1, 1}, {1, 0}}, 2), Verdict::invalid);
}

TEST(Checks, ForgiveALongerPathOnlyWhereNoneWasPromised) {
  EXPECT_THAT(report_on(detour_answer, 2).summary(),
              HasSubstr("query 0, (0, 1) to (2, 1): the path costs 2.82842712475"));
  EXPECT_TRUE(report_on(detour_answer, 2, false).passed());
  EXPECT_THAT(report_on(detour_answer, 2, false).summary(), HasSubstr("1 longer, by 41.42%"));
  EXPECT_FALSE(report_on({}, 2, false).passed());
}

TEST(Checks, HoldAMissingRouteAgainstTheScenario) {
  Searcher searcher(map_of({".@."}));
  const Report report =
      run_scenario(searcher, std::array{Query{{0, 0}, {2, 0}, -1}, Query{{0, 0}, {2, 0}, 2}});
  EXPECT_EQ(report.trials[0].verdict, Verdict::ok);
  EXPECT_EQ(report.trials[1].verdict, Verdict::missing);
}

TEST(Tables, HaveAHeaderAndARowForEachQuery) {
  Report report = report_on(direct_answer, 2.005);
  EXPECT_GT(std::exchange(report.trials[0].nanoseconds, 77), 0);
  EXPECT_EQ(report.table("a\tb.map"),
            "id\talg\texpanded\tgenerated\tnanos\tplen\tpcost\tscost\tmap\tverdict\n"
            "0\tmine\t2\t0\t77\t2\t2\t2.005\ta b.map\tok\n");
}

// `daedal path --scen` runs them all.
TEST(PublishedScenarios, AreMatchedInASampleByEveryOptimalAlgorithm) {
  const std::optional<std::filesystem::path> data = test::data_folder();
  if (!data) GTEST_SKIP() << "DAEDAL_TEST_DATA is not set";
  std::size_t total = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(*data / "movingai")) {
    if (entry.path().extension() != ".map") continue;
    SCOPED_TRACE(entry.path());
    const Map map = Map::load(entry.path());
    const std::vector<Query> all = load_scenario(entry.path().string() + ".scen", map);
    total += all.size();
    for (const Algorithm algorithm : std::span(all_algorithms).subspan(1)) {
      // The tables of the two largest maps would take as long as all the rest.
      if (algorithm == Algorithm::jps_plus && map.size().height > 512) continue;
      const std::size_t count = algorithm < Algorithm::jps ? 3 : 30;
      std::vector<Query> sample;
      for (std::size_t i = 1; i <= count; ++i) sample.push_back(all[i * all.size() / count - 1]);
      Searcher searcher(map, {algorithm});
      const Report report = run_scenario(searcher, sample);
      EXPECT_TRUE(report.passed()) << report.summary();
    }
  }
  EXPECT_GT(total, 42'000);
}

}  // namespace
}  // namespace daedal::path
