- check: Known answer.
  how: Fit a model whose exact posterior you know, at awkward values. Compare the mean, variance and quantiles, each in its own MCSE.
  link: known-answer
- check: Chain diagnostics.
  how: R-hat at most 1.01, bulk and tail ESS at least 400, and no divergences.
  link: known-answer?step=0.05
- check: Ranks.
  how: Simulate from the prior, thin by the ESS, break ties at random, and judge by the ECDF band.
  link: ranks
- check: Joint and log-likelihood ranks.
  how: Rank the projections that you will report, and the log-likelihood.
  link: joint?fit-rho=0&quantity=log-likelihood
- check: Achievable coverage.
  how: At several levels, compare the truth with a held-out draw on the same interval.
  link: coverage
- check: The sampler alone.
  how: Rerun the same data under other seeds, or test a nested sampler's insertion order. Both can miss a fault that every run shares.
  link: replication
- check: Likelihood off.
  how: The sampler must return the prior, through its real transform and in the prior's own coordinates.
  link: prior-recovery
- check: Residuals.
  how: Pooled and for each part of the data alone, each against its own null. Of the checks here, only these test the model against real data.
  link: residuals
- check: Impossible values.
  how: Suspect the check if an unbiased estimate beats the Cramér–Rao bound, or if resampled draws have an ESS equal to their number.
  link: information-bound?bound-error=2.7
- check: What went unchecked.
  how: Count the fits that failed or were left out, and say so beside every figure.
  link: pipeline?unlogged=0.4
