"""Finds the best view of a lab problem with SciPy, and then keeps up with its subjects as they wander."""

from auteur.lab import TrackingProblem
from scipy.optimize import differential_evolution, minimize

problem = TrackingProblem("house-all-1")
best = differential_evolution(problem, problem.bounds, seed=1, maxiter=100, vectorized=True, updating="deferred").x
for second in range(3):
    print(f"{second} s: fitness {problem.fitness(best):.2f} at {best.round(1)}")
    for _ in range(10):
        problem.step(6)
        best = minimize(problem, best, method="Nelder-Mead", bounds=problem.bounds, options={"maxfev": 100}).x
