import statistics


def averages(xs: list[int]):
    return statistics.mean(xs), statistics.fmean(xs), statistics.mode(xs), statistics.multimode(xs)


def medians(xs: list[int]):
    return statistics.median(xs), statistics.median_low(xs), statistics.median_high(xs)


def spreads(xs: list[int]):
    return statistics.pvariance(xs), statistics.pstdev(xs), statistics.variance(xs), statistics.stdev(xs)


def of_floats():
    samples = [[0.1, 0.2, 0.4], [1, 2.0, 3], [1e150, -1e-150], [1e-170, 3e-170]]
    return [(statistics.mean(xs), statistics.variance(xs), statistics.stdev(xs)) for xs in samples]
