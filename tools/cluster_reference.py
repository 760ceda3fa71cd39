"""Prints tests/learning/sklearn_reference.txt: some points, and what scikit-learn makes of them."""

import importlib


def main() -> None:
    # By name, because scikit-learn has no types to check.
    cluster, datasets, selection, metrics = (
        importlib.import_module(f"sklearn.{name}") for name in ("cluster", "datasets", "feature_selection", "metrics")
    )
    points, planted = datasets.make_blobs(n_samples=60, n_features=3, centers=4, cluster_std=2.0, random_state=3)
    points = points.round(3)
    print(len(points))
    for point in points:
        print(*point)
    for k in range(2, 6):
        fit = cluster.KMeans(k, n_init=500, tol=0, random_state=0).fit(points)
        indices = (metrics.davies_bouldin_score, metrics.calinski_harabasz_score)
        print(k, fit.inertia_, *(index(points, fit.labels_) for index in indices))
    print(0)
    for groups in (planted, [i % 4 for i in range(len(points))]):
        f, p = selection.f_classif(points, groups)
        print(*groups, f[0], p[0])


if __name__ == "__main__":
    main()
