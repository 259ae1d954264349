# Each shape is a link for the core to run. Its causes are in order, cheapest test first.
- name: flat
  title: Flat but ragged
  means: Nothing detected
  link: ranks
  causes:
    - cause: The posterior is exact.
      test: Bars should be ragged, and one in a hundred leaves its band. Judge by the ECDF.
      link: ranks
    - cause: There are too few simulations to see the fault.
      test: Break a posterior by as much as would matter to you, at your number of simulations. Is it flagged?
      link: ranks?sims=100&width=0.85
    - cause: Each parameter is right alone, and the joint posterior is wrong.
      test: Rank sums and differences of parameters too.
      link: joint?fit-rho=0
    - cause: The fit ignores some or all of the data.
      test: Rank the log-likelihood, and compare the posterior's width with the prior's.
      link: blind-spots?ignored=1
    - cause: Errors cancel on average.
      test: Look at coverage in strata of the data.
      link: blind-spots?cancelling=0.8
- name: u
  title: U
  means: Looks too narrow
  link: ranks?width=0.65
  causes:
    - cause: The draws are autocorrelated.
      test: Compare the ESS with the number of draws that you ranked among. If it is far lower, thin the chain and rank again.
      link: chain-ranks?step=0.4&thin=1
    - cause: There are repeats among the draws.
      test: Count a fit's distinct draws. Resampled or stuck draws act like far fewer, so thin them. If they were rounded, round the truth too and break ties at random.
      link: chain-ranks?step=50&thin=1
    - cause: The fitting prior is tighter than the real one.
      test: Read the two priors side by side. Look for a variance where an sd belongs.
      link: ranks?fit-prior-sd=0.5
    - cause: Some fits are too high and others too low.
      test: Split the simulations by a feature of their data, and look for opposite slopes.
      link: ranks?bad-share=1&bad-shift=1
    - cause: The posterior really is too narrow.
      test: Run a known-answer test of the variance. Fast approximations, such as variational fits, often fail it.
      link: ranks?width=0.65
- name: hump
  title: Hump
  means: Looks too wide
  link: ranks?width=1.6
  causes:
    - cause: Ties were given the middle rank.
      test: Count the draws equal to the truth. Break ties at random.
      link: chain-ranks?model=discrete&ties=middle&sims=4000
    - cause: The fitting prior is looser than the real one, and the data are weak.
      test: Read the two priors side by side.
      link: ranks?n=1&sigma=2&fit-prior-sd=1.3
    - cause: A lost correlation, if you ranked a difference of parameters.
      test: Rank their sum. It will show a U.
      link: joint?fit-rho=0&angle=135
    - cause: The posterior really is too wide.
      test: Check that the fit assumes no more noise than the simulator adds.
      link: ranks?width=1.6
    - cause: It is shifted as well as too wide, if the hump is off centre.
      test: Match your picture with the Width and Shift sliders.
      link: ranks?width=1.4&shift=0.5
- name: left
  title: Piled at the left
  means: Looks too high
  link: ranks?shift=0.5
  causes:
    - cause: Your tool counts the draws above the truth.
      test: Read its definition of a rank. If so, your posterior is too low.
    - cause: Ties are never counted as below.
      test: Count the draws equal to the truth. Break ties at random.
      link: chain-ranks?model=discrete&ties=strict
    - cause: The fitting prior is centred too high.
      test: Read the two priors side by side.
      link: ranks?model=beta-binomial&fit-a=5
    - cause: A count is off by one, or a Jacobian is missing.
      test: Run a known-answer test of the mean.
      link: chain-ranks?bug=extra-success&sims=2000
- name: right
  title: Piled at the right
  means: Looks too low
  link: ranks?shift=-0.5
  causes:
    - cause: Your tool counts the draws above the truth.
      test: Read its definition of a rank. If so, your posterior is too high.
    - cause: Ties are always counted as below.
      test: Count the draws equal to the truth. Break ties at random.
    - cause: The fitting prior is centred too low.
      test: Read the two priors side by side.
      link: ranks?model=beta-binomial&fit-b=5
    - cause: A count is off by one, or a Jacobian is missing.
      test: Run a known-answer test of the mean.
      link: chain-ranks?bug=no-jacobian&sims=2000
- name: spikes
  title: Spikes at the ends
  means: Some fits miss altogether
  link: ranks?bad-share=0.15
  causes:
    - cause: A share of the fits failed.
      test: Look at R-hat and divergences for the simulations with rank 0 or L.
      link: ranks?bad-share=0.15
    - cause: The sampler never reaches the tails.
      test: Compare coverage at 50% and 90%. Only the second will be low.
      link: ranks?tails=0.25&sims=20000
- name: twin-peaks
  title: Two peaks
  means: Tails too heavy
  link: ranks?tails=3
  causes:
    - cause: The posterior's tails are too heavy.
      test: Check that the fit and the simulator use the same noise distribution.
      link: ranks?tails=3
    - cause: A wrong copula, if you ranked a projection.
      test: Sweep every direction.
      link: joint?copula=0.95&angle=135
- name: lopsided
  title: Lopsided
  means: Wrongly skewed
  link: ranks?skew=0.7
  causes:
    - cause: The posterior has the wrong skew, as when it is approximated on the wrong scale.
      test: Fit on the log or log-odds scale, and rank again.
      link: ranks?skew=0.7
- name: step
  title: A step
  means: Modes wrongly weighted
  link: shapes?weight=0.75&sims=4000
  quantity: ordinary
  causes:
    - cause: Chains stay in the mode where they started, so the starts set the weights.
      test: Look at R-hat, and at traces from several starts.
      link: shapes?weight=0.75
- name: last-bar
  title: One tall last bar
  means: In density ranks
  link: shapes?valley=0.1&sims=4000
  quantity: density
  causes:
    - cause: The density was estimated from the same draws that it ranks, with narrow kernels. Wider ones give a slope.
      test: Put the truth into the estimate too, or compare with a self-null that leaves one draw out.
      link: shapes?density=estimated&null=uniform&draws=19&smoothing=0.1
    - cause: Some truths lie where the sampler never goes, such as between modes.
      test: Plot the fits whose rank is L.
      link: shapes?valley=0.1
- name: ramp
  title: A ramp
  means: In log-likelihood ranks
  link: blind-spots?ignored=0.8&sims=4000
  quantity: log-likelihood
  causes:
    - cause: The fit never saw some of the data.
      test: Count the observations that reach the likelihood.
      link: blind-spots?dropped=2
    - cause: The data were compressed before the fit, as by a network, and information was lost.
      test: Compare the posterior's width with a slower, exact fit's.
      link: blind-spots?ignored=0.8
- name: lumps
  title: Lumps and dips
  means: Ties counted one way
  link: chain-ranks?sampler=exact&rounding=0.05&ties=strict&sims=4000
  causes:
    - cause: Values were rounded when saved, and ties never count as below.
      test: Count the draws equal to the truth. Save more digits, and break ties at random.
      link: chain-ranks?sampler=exact&rounding=0.05&ties=strict&sims=4000
