package dev.opbn.pretrained.internal.network;

import dev.opbn.autograd.Tensor;
import dev.opbn.datasets.InputException;
import dev.opbn.pretrained.internal.Sha256;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Arrays;
import org.ejml.data.FMatrixRMaj;

/** A vision transformer: its tokens are a class token, and then the square patches of an image. */
public final class ImageEncoder implements PretrainedEncoder {
    private static final String PROJECTION = "embeddings.patch_embeddings.projection";
    private static final String POSITIONS = "embeddings.position_embeddings";

    private final ImagePreprocessor preprocessor;
    private final int patch;
    private final int down;
    private final int across;
    private final Linear projection;
    private final float[] classToken;
    private final FMatrixRMaj positions;
    private final Transformer transformer;
    private final LayerNorm finalNorm;

    /** DINOv2 trains its patches' tokens too. A classifier trains only its class token. */
    private final boolean withPatches;

    ImageEncoder(ImagePreprocessor preprocessor, int patch, Safetensors weights, Transformer transformer)
            throws IOException {
        this.preprocessor = preprocessor;
        this.patch = patch;
        this.transformer = transformer;
        withPatches = transformer.kind == TransformerKind.DINOV2;
        int width = transformer.width;
        down = preprocessor.crop().height() / patch;
        across = preprocessor.crop().width() / patch;
        if (down == 0 || across == 0) {
            throw new InputException("The network's images are smaller than its patches. Use its own files.");
        }
        projection = Linear.of(
                new float[][] {weights.read(PROJECTION + ".weight", width, 3, patch, patch)},
                new float[][] {weights.read(PROJECTION + ".bias", width)});
        classToken = weights.read("embeddings.cls_token", 1, 1, width);
        int side = (int) Math.max(1, Math.sqrt(weights.size(POSITIONS, 1) - 1.0));
        positions =
                new PositionGrid(weights.read(POSITIONS, 1, 1 + side * side, width), side, width).resized(down, across);
        finalNorm = transformer.norm(weights, "layernorm");
    }

    @Override
    public int width() {
        return (withPatches ? 2 : 1) * transformer.width;
    }

    /** The image must be opaque RGB. */
    public float[] embed(BufferedImage image) {
        int width = transformer.width;
        FMatrixRMaj tokens = patches(preprocessor.apply(image));
        transformer.update(tokens, x -> {
            Tensor projected = projection.apply(x);
            System.arraycopy(classToken, 0, projected.value().data, 0, width);
            return projected.plus(x.tape().constant(positions));
        });
        transformer.encode(tokens, new int[] {tokens.numRows});
        transformer.update(tokens, finalNorm::apply);
        float[] features = Arrays.copyOf(tokens.data, width());
        if (withPatches) {
            System.arraycopy(Pooling.MEAN.apply(tokens, 0, tokens.numRows, 1), 0, features, width, width);
        }
        return features;
    }

    /** A row for each patch, channel by channel as the convolution's weights are, after one for the class token. */
    private FMatrixRMaj patches(float[][] channels) {
        int stride = preprocessor.crop().width();
        FMatrixRMaj patches = new FMatrixRMaj(1 + down * across, 3 * patch * patch);
        int at = patches.numCols;
        for (int index = 0; index < down * across; index++) {
            int corner = (index / across * stride + index % across) * patch;
            for (float[] channel : channels) {
                for (int y = 0; y < patch; y++, at += patch) {
                    System.arraycopy(channel, corner + y * stride, patches.data, at, patch);
                }
            }
        }
        return patches;
    }

    @Override
    public void describe(Sha256 hash) {
        transformer.describe(hash);
        preprocessor.describe(hash);
    }
}
