import json

import numpy as np
import pandas as pd
import pytest
from pytest import approx

import dtrgraph as dg
from dtrgraph.uncertainty.bootstrap import ALPHA
from dtrgraph.uncertainty.parallel import Workers
from tests.learning.studies import DISCRETE, RICH, discrete, fitted, rich, staged


def widths(stage):
    return (stage.contrasts.high - stage.contrasts.low).to_numpy()


def test_last_stage_intervals_are_near_the_sandwichs():
    for fit in (fitted(*staged(2, 1500)), fitted(DISCRETE, discrete(3000))):
        stage = fit.bootstrap(1500).stages[1]
        assert stage.m == fit.patients.size
        assert widths(stage) == approx(2 * 1.96 * fit.stages[1].contrasts[0].se, rel=0.12)


def test_m_falls_with_the_share_of_later_ties():
    keys, data = staged(2, 1000)
    clear = fitted(keys, data.assign(y=data.y + 50 * data.a2))
    assert clear.bootstrap(2).stages[0].m == 1000
    mirrored = pd.concat([data, data.assign(a2=1 - data.a2)])  # so a2 has no effect at all
    assert fitted(keys, mirrored).bootstrap(2).stages[0].m == round(2000 ** (1 / (1 + ALPHA)))


def test_actions_change_only_near_the_cut_point_whose_interval_is_fiellers():
    keys, data = staged(1, 2000)
    fit = fitted(keys, data)
    stage = fit.bootstrap(2000).stages[0]
    (cut,) = stage.cut_points
    close = data.x1[fit.stages[0].close_call]
    assert (cut.low, cut.high) == approx((close.min(), close.max()), abs=0.015)
    assert stage.changed[(data.x1 - cut.at).abs().argmin()] == approx(0.5, abs=0.05)
    assert stage.changed[(data.x1 - cut.at).abs() > 0.4].max() == 0


def test_a_cut_point_without_a_clear_slope_is_unbounded():
    keys, data = staged(1, 200)
    mirrored = pd.concat([data, data.assign(a1=1 - data.a1)])
    faint = mirrored.assign(y=mirrored.y + 0.01 * mirrored.a1 * mirrored.x1)
    result = fitted(keys, faint).bootstrap(300)
    assert [(cut.low, cut.high) for cut in result.stages[0].cut_points] == [(-np.inf, np.inf)]
    assert '"low": null' in json.dumps(result.to_dict(), allow_nan=False)


def test_clusters_are_resampled_whole_and_weights_as_counts():
    keys, data = staged(1, 300)
    copies = data.loc[data.index.repeat(9)].reset_index(names="ward")
    plain, clustered, weighted = (
        widths(fit.bootstrap(800).stages[0])
        for fit in (
            fitted(keys, data),
            fitted(keys, copies, cluster="ward"),
            fitted(keys, data.assign(n=9), weight="n"),
        )
    )
    assert clustered == approx(plain, rel=0.12)
    assert weighted == approx(plain / 3, rel=0.12)


def test_recommend_reports_the_same_changes_for_the_same_patients():
    fit = fitted(RICH, data := rich())
    table = fit.recommend(data, stage=2, resamples=60, seed=3)
    assert table.changed.to_numpy() == approx(
        fit.bootstrap(60, seed=3).stages[1].changed, nan_ok=True
    )


def test_a_scikit_learn_model_gets_its_close_calls_from_the_bootstrap():
    fit = fitted(*staged(1, 400), model="ridge")
    table = fit.recommend(pd.DataFrame({"x1": [0.5, 2]}), resamples=30)
    assert table.close_call.tolist() == [True, False]


def outcome(workers, seed=1):
    result = fitted(RICH, rich()).bootstrap(900, seed=seed, workers=workers)
    return result.to_dict(), [np.nan_to_num(stage.changed).tolist() for stage in result.stages]


def test_a_seed_gives_one_result_on_processes_and_on_a_dask_cluster():
    from distributed import LocalCluster

    alone = outcome(1)
    assert alone != outcome(1, seed=2)
    assert outcome(Workers(2, processes=True)) == alone
    options = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, processes=False, **options) as cluster:
        assert outcome(Workers(cluster=cluster.scheduler_address)) == alone


@pytest.mark.parametrize("resamples", [0, 2.5, 10**9])
def test_a_bad_number_of_resamples_is_refused(resamples):
    with pytest.raises(dg.InputError, match="resamples"):
        fitted(RICH, rich()).bootstrap(resamples)
