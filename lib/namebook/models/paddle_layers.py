"""The Chinese-gender study's four networks, on PaddleNLP's encoders, and their training loop."""

import warnings
from collections.abc import Iterator

import numpy as np
from tqdm import tqdm

with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # notices about compilers and pkg_resources
    import paddle
    from paddle import nn
    from paddlenlp import seq2vec

EMBEDDING, FILTERS, STATE, DENSE = 100, 256, 128, 50


class WindowProduct(nn.Conv2D):
    """The CNN encoder's convolution as one matrix product, which is much faster on a CPU."""

    def forward(self, vectors: paddle.Tensor) -> paddle.Tensor:
        width, length = self.weight.shape[2], vectors.shape[2]
        shifted = [vectors[:, :, at : length - width + 1 + at] for at in range(width)]
        windows = paddle.concat(shifted, axis=3)
        return (windows @ self.weight.flatten(1).T + self.bias).transpose([0, 3, 2, 1])


class Network(nn.Layer):
    """Characters to embeddings, an encoder to one vector, and that vector to class scores.

    Paddle puts it on the GPU where its build has one.
    """

    def __init__(
        self, encoder: str, characters: int, classes: int, filter_width: int, seed: int
    ) -> None:
        super().__init__()
        paddle.seed(seed)
        self.embedding = nn.Embedding(characters + 1, EMBEDDING, padding_idx=0)
        if encoder == "cnn":
            self.encoder = seq2vec.CNNEncoder(EMBEDDING, FILTERS, (filter_width,), nn.ReLU())
            self.encoder.convs[0] = WindowProduct(1, FILTERS, (filter_width, EMBEDDING))
        elif encoder == "lstm":
            self.encoder = seq2vec.LSTMEncoder(EMBEDDING, STATE)
        else:
            self.encoder = seq2vec.BoWEncoder(EMBEDDING)
        size = self.encoder.get_output_dim()
        if encoder == "linear":
            self.head: nn.Layer = nn.Linear(size, classes)
        else:
            self.head = nn.Sequential(nn.Linear(size, DENSE), nn.ReLU(), nn.Linear(DENSE, classes))

    def forward(self, characters: paddle.Tensor) -> paddle.Tensor:
        vectors = self.embedding(characters)
        if isinstance(self.encoder, seq2vec.LSTMEncoder):
            lengths = (characters > 0).sum(axis=1).clip(min=1)
            return self.head(self.encoder(vectors, lengths))
        return self.head(self.encoder(vectors))


def train(
    network: Network,
    inputs: np.ndarray,
    targets: np.ndarray,
    epochs: int,
    batch_size: int,
    learning_rate: float,
    seed: int,
) -> Iterator[float]:
    """Run Adam over shuffled batches, and yield the mean loss after each epoch."""
    adam = paddle.optimizer.Adam(learning_rate, parameters=network.parameters())
    rng = np.random.default_rng(seed)
    name = type(network.encoder).__name__
    with tqdm(
        total=epochs * len(inputs), desc=name, unit=" names", leave=False, delay=2, mininterval=1
    ) as progress:
        for _ in range(epochs):
            order, total = rng.permutation(len(inputs)), 0.0
            for batch in np.split(order, range(batch_size, len(order), batch_size)):
                scores = network(paddle.to_tensor(inputs[batch]))
                loss = nn.functional.cross_entropy(scores, paddle.to_tensor(targets[batch]))
                loss.backward()
                adam.step()
                adam.clear_grad()
                total += float(loss) * len(batch)
                progress.update(len(batch))
            yield total / len(inputs)


def apply(network: Network, inputs: np.ndarray, batch_size: int) -> np.ndarray:
    """The class scores of one or more rows."""
    batches = np.split(inputs, range(batch_size, len(inputs), batch_size))
    with paddle.no_grad():
        return np.vstack([network(paddle.to_tensor(batch)).numpy() for batch in batches])
