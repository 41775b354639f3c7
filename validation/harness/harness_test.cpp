#include "validation/harness/harness.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <numbers>

#include "validation/harness/published.hpp"
#include "validation/report/finding_writers.hpp"
#include "validation/report/html_report.hpp"

namespace payjump::validation {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(PublishedRows, AreAllThereWithEachModelsFigures) {
  ASSERT_EQ(published_rows().size(), 24);
  const PublishedRow& last = published_rows().back();
  EXPECT_EQ(last.players, 1024);
  EXPECT_EQ(last.paid, 1024);
  EXPECT_EQ(last.apd(Method::full).worst, 0.0616);
  EXPECT_EQ(last.apd(Method::fast).mean, 0.0014);
  EXPECT_EQ(last.apd(Method::compressed).worst, 62.4);
}

TEST(ExpectedErrors, MatchTheClosedFormsForOneAndTwoNormals) {
  const double half_normal = std::sqrt(2 / std::numbers::pi);
  EXPECT_NEAR(expected_errors({{3.0}}).worst, 3 * half_normal, 1e-3);
  EXPECT_DOUBLE_EQ(expected_errors({{1.0, 3.0}}).mean, 2 * half_normal);
  EXPECT_NEAR(expected_errors({{3.0, 4.0}}).worst, 5 * half_normal, 1e-3);
}

SamplingPlan plan_of(Estimator estimator, std::uint64_t samples, std::uint64_t seed) {
  return {{.estimator = estimator, .samples = samples, .seed = seed}};
}

TEST(SampledReference, ShowsTheNoiseThatItPredicts) {
  const Field field({1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12});
  const std::vector<Payouts> ladders{Payouts({3, 2, 1}), Payouts({9, 8, 7, 6, 5, 4, 3, 2, 1})};
  const std::vector<Precise> truths = reference_equities(field, ladders);
  const std::vector<double> exact(truths[1].begin(), truths[1].end());
  for (const Estimator estimator : {Estimator::plain, Estimator::conditional}) {
    constexpr int kRuns = 150;
    double ratio = 0;
    for (int seed = 0; seed < kRuns; ++seed) {
      const SampledReference sample =
          sampled_references(field, ladders, truths, plan_of(estimator, 2000, seed))[1];
      const Errors seen = in_percent(equity_errors(exact, sample.values, ladders[1]));
      ratio += seen.mean / sample.noise.apd.mean / kRuns;
    }
    EXPECT_NEAR(ratio, 1, 0.15) << to_string(estimator);
  }
}

TEST(SampledReference, IsAsPreciseAsAskedWithFarFewerConditionalSamples) {
  const std::vector<Finding> findings = published_findings(32, SamplingPlan{{}, 2'000'000});
  ASSERT_EQ(findings.size(), 4);
  for (const Finding& finding : findings) {
    EXPECT_GE(finding.noise->plain_equivalent, 2e6);
    EXPECT_LT(finding.noise->summary.samples, 2e5);
  }
}

TEST(SampledReference, BreaksNoPromiseWithItsOwnNoise) {
  const std::vector<Finding> findings = published_findings(32, plan_of(Estimator::plain, 100, 0));
  EXPECT_GT(findings.front().verdict(Method::full)->apd.mean, 1);
  EXPECT_THAT(broken_promises(findings), testing::IsEmpty());
}

std::vector<Finding> finding_with_error(double error, const std::string& name = "a spot") {
  Finding finding{"group", name, 3, 2};
  for (const Method method : {Method::full, Method::fast, Method::compressed}) {
    const Equities result{{}, method, method == Method::full ? 1e-11 : 1e-5};
    finding.verdicts.push_back(judge(method, result, {error, error}));
  }
  return {finding};
}

TEST(ABrokenPromise, ShowsInEveryFormat) {
  EXPECT_THAT(broken_promises(finding_with_error(1e-11)), testing::IsEmpty());
  const std::vector<Finding> findings = finding_with_error(1.1e-11);
  EXPECT_THAT(
      broken_promises(findings),
      testing::ElementsAre("full broke its promise of 1e-09% on a spot (3 players, 2 paid)"));
  io::Output out;
  write_findings_table(out, findings);
  EXPECT_THAT(out.take(), AllOf(HasSubstr("BROKEN 1.1e-09"), HasSubstr("1 promise BROKEN")));
  write_findings_csv(out, findings);
  EXPECT_THAT(out.take(), HasSubstr(",1e-09,false,"));
  write_findings_json(out, findings);
  EXPECT_THAT(out.take(), HasSubstr(R"("kept_promises":false)"));
  EXPECT_THAT(html_report(findings), HasSubstr(R"(<td class="broken">)"));
}

TEST(HtmlReport, SaysThatThePublishedFiguresAreNoiseBeforeItPlotsThem) {
  const std::vector<Finding> findings = published_findings(32, std::nullopt, true);
  // 0.0636% against 1e7 plain tournaments, as docs/accuracy.md predicts.
  EXPECT_NEAR(findings.front().published_noise.value().mean, 0.0636 / std::sqrt(1000), 1e-5);
  const std::string html = html_report(findings);
  EXPECT_LT(html.find("mostly that sample's noise"), html.find("<svg"));
  EXPECT_THAT(html.substr(html.find("<svg")), HasSubstr("noise floor"));
}

TEST(HtmlReport, KeepsASpotsNameAsText) {
  EXPECT_THAT(html_report(finding_with_error(0, "<script>")),
              AllOf(Not(HasSubstr("<script>")), HasSubstr("&lt;script&gt;")));
}

}  // namespace
}  // namespace payjump::validation
